<?xml version="1.0" encoding="utf-8"?>
<xml version="1.0">
<Thread THREAD_SEQUENCE="S171">
<RelQuestion RELQ_ID="S171" RELQ_CATEGORY="Health" RELQ_USERID="U92"><RelQSubject>Is tap water safe</RelQSubject><RelQBody>Can you drink the tap water here? It tastes a bit odd.</RelQBody></RelQuestion>
<RelComment RELC_ID="S171_C1" RELC_USERID="U16" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>I boil it, but maybe I'm paranoid</RelCText></RelComment>
<RelComment RELC_ID="S171_C2" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Safe to drink. The taste is chlorine and a filter jug removes it.</RelCText></RelComment>
<RelComment RELC_ID="S171_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>i only drink beer, no problems so far</RelCText></RelComment>
<RelComment RELC_ID="S171_C4" RELC_USERID="U41" RELC_RELEVANCE2RELQ="Good"><RelCText>Tap water is tested daily and fine, just make sure your building cleans its roof tank.</RelCText></RelComment>
<RelComment RELC_ID="S171_C5" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>fish do terrible things in water</RelCText></RelComment>
<RelComment RELC_ID="S171_C6" RELC_USERID="U100" RELC_RELEVANCE2RELQ="Good"><RelCText>yes, been drinking it for years</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S172">
<RelQuestion RELQ_ID="S172" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U117"><RelQSubject>Overstayed by 3 days</RelQSubject><RelQBody>misread the date on my visa and i'm 3 days over. how much is the fine and will i get banned?</RelQBody></RelQuestion>
<RelComment RELC_ID="S172_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>$10 a day, no ban under 30 days.</RelCText></RelComment>
<RelComment RELC_ID="S172_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>straight to the dungeons</RelCText></RelComment>
<RelComment RELC_ID="S172_C3" RELC_USERID="U23" RELC_RELEVANCE2RELQ="Good"><RelCText>Pay the fine at the airport immigration desk before check in. Go an hour early.</RelCText></RelComment>
<RelComment RELC_ID="S172_C4" RELC_USERID="U132" RELC_RELEVANCE2RELQ="Bad"><RelCText>Honestly how hard is it to read a date on a visa? People like this are why the rules get stricter for the rest of us.</RelCText></RelComment>
<RelComment RELC_ID="S172_C5" RELC_USERID="U117" RELC_RELEVANCE2RELQ="Bad"><RelCText>it was written month first, give me a break</RelCText></RelComment>
<RelComment RELC_ID="S172_C6" RELC_USERID="U90" RELC_RELEVANCE2RELQ="Good"><RelCText>30 bucks and a frown</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S173">
<RelQuestion RELQ_ID="S173" RELQ_CATEGORY="Schools" RELQ_USERID="U110"><RelQSubject>Support for dyslexia</RelQSubject><RelQBody>Our son was just diagnosed with dyslexia. Which schools have real learning support?</RelQBody></RelQuestion>
<RelComment RELC_ID="S173_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>He'll do great, so many brilliant people have it.</RelCText></RelComment>
<RelComment RELC_ID="S173_C2" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>Lighthouse School has two specialist teachers and doesn't charge extra. My dyslexic daughter has come on hugely.</RelCText></RelComment>
<RelComment RELC_ID="S173_C3" RELC_USERID="U72" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Ask to meet the support staff, all the brochures say the same.</RelCText></RelComment>
<RelComment RELC_ID="S173_C4" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Northgate Academy has a proper learning support unit, with reading sessions daily and extra exam time.</RelCText></RelComment>
<RelComment RELC_ID="S173_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>in my day it was called lazy</RelCText></RelComment>
<RelComment RELC_ID="S173_C6" RELC_USERID="U110" RELC_RELEVANCE2RELQ="Bad"><RelCText>Not helpful. Thanks to the others.</RelCText></RelComment>
<RelComment RELC_ID="S173_C7" RELC_USERID="U65" RELC_RELEVANCE2RELQ="Good"><RelCText>Lighthouse, definitely</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S174">
<RelQuestion RELQ_ID="S174" RELQ_CATEGORY="Banking" RELQ_USERID="U35"><RelQSubject>Forgot online banking password</RelQSubject><RelQBody>Typed the wrong password three times and now I'm blocked, and the reset code goes to my old number. Help?</RelQBody></RelQuestion>
<RelComment RELC_ID="S174_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>have you tried password123</RelCText></RelComment>
<RelComment RELC_ID="S174_C2" RELC_USERID="U62" RELC_RELEVANCE2RELQ="Bad"><RelCText>Online banking wants a capital, a number, a symbol and the blood of a dragon, and then makes you change the password every month.</RelCText></RelComment>
<RelComment RELC_ID="S174_C3" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Update your mobile number at any of the bank's ATMs using your card and PIN, then the reset code will arrive.</RelCText></RelComment>
<RelComment RELC_ID="S174_C4" RELC_USERID="U43" RELC_RELEVANCE2RELQ="Good"><RelCText>Branch with ID, five minutes.</RelCText></RelComment>
<RelComment RELC_ID="S174_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>call centre maybe</RelCText></RelComment>
<RelComment RELC_ID="S174_C6" RELC_USERID="U35" RELC_RELEVANCE2RELQ="Bad"><RelCText>ATM trick worked, legend</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S175">
<RelQuestion RELQ_ID="S175" RELQ_CATEGORY="Housing" RELQ_USERID="U139"><RelQSubject>Furnished or unfurnished</RelQSubject><RelQBody>Staying about two years. Is it cheaper to rent furnished or to buy my own furniture?</RelQBody></RelQuestion>
<RelComment RELC_ID="S175_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>For two years, unfurnished. Furnished costs about $200 more a month and you can furnish a flat second hand for $1500.</RelCText></RelComment>
<RelComment RELC_ID="S175_C2" RELC_USERID="U123" RELC_RELEVANCE2RELQ="Good"><RelCText>buy your own and sell it when you go, I got most of my money back</RelCText></RelComment>
<RelComment RELC_ID="S175_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>furnished here means gold sofa with plastic cover</RelCText></RelComment>
<RelComment RELC_ID="S175_C4" RELC_USERID="U29" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>note unfurnished often means no fridge or cooker either</RelCText></RelComment>
<RelComment RELC_ID="S175_C5" RELC_USERID="U109" RELC_RELEVANCE2RELQ="Bad"><RelCText>Whichever you choose get a north facing flat if you can, and visit on a Friday night to hear what the street is like before signing anything.</RelCText></RelComment>
<RelComment RELC_ID="S175_C6" RELC_USERID="U139" RELC_RELEVANCE2RELQ="Bad"><RelCText>Gold sofa is tempting though</RelCText></RelComment>
<RelComment RELC_ID="S175_C7" RELC_USERID="U51" RELC_RELEVANCE2RELQ="Good"><RelCText>Unfurnished wins after about 8 months, I did the maths.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S176">
<RelQuestion RELQ_ID="S176" RELQ_CATEGORY="Schools" RELQ_USERID="U111"><RelQSubject>Gift for teacher</RelQSubject><RelQBody>End of term is coming. Is it usual here to give the teacher a present, and what kind?</RelQBody></RelQuestion>
<RelComment RELC_ID="S176_C1" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>Teacher here. A card written by the child is perfect. We can't accept anything over $25.</RelCText></RelComment>
<RelComment RELC_ID="S176_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>a week without your child</RelCText></RelComment>
<RelComment RELC_ID="S176_C3" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Usually each parent puts in $5 and the class gives one voucher.</RelCText></RelComment>
<RelComment RELC_ID="S176_C4" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Good"><RelCText>yes, chocolates</RelCText></RelComment>
<RelComment RELC_ID="S176_C5" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Bad"><RelCText>My mother taught for thirty years and we still have a cupboard with about two hundred mugs in it.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S177">
<RelQuestion RELQ_ID="S177" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U83"><RelQSubject>English books</RelQSubject><RelQBody>Is there a library or bookshop with a decent English section?</RelQBody></RelQuestion>
<RelComment RELC_ID="S177_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>i gave up and got an e-reader</RelCText></RelComment>
<RelComment RELC_ID="S177_C2" RELC_USERID="U15" RELC_RELEVANCE2RELQ="Good"><RelCText>Central library has a whole floor of English books. Free to join with your residence card.</RelCText></RelComment>
<RelComment RELC_ID="S177_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>books, how retro</RelCText></RelComment>
<RelComment RELC_ID="S177_C4" RELC_USERID="U122" RELC_RELEVANCE2RELQ="Good"><RelCText>Dog Ear bookshop on Rope Street, second hand, $3 each</RelCText></RelComment>
<RelComment RELC_ID="S177_C5" RELC_USERID="U64" RELC_RELEVANCE2RELQ="Bad"><RelCText>Just finished a great thriller about a lighthouse keeper, couldn't put it down</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S178">
<RelQuestion RELQ_ID="S178" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U84"><RelQSubject>so bored</RelQSubject><RelQBody>what does everyone do here in the evenings?? three weeks in and i have only seen my office</RelQBody></RelQuestion>
<RelComment RELC_ID="S178_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>sleep</RelCText></RelComment>
<RelComment RELC_ID="S178_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>we argue with strangers on this forum</RelCText></RelComment>
<RelComment RELC_ID="S178_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>three weeks, wait till it's three years</RelCText></RelComment>
<RelComment RELC_ID="S178_C4" RELC_USERID="U84" RELC_RELEVANCE2RELQ="Bad"><RelCText>wow ok</RelCText></RelComment>
<RelComment RELC_ID="S178_C5" RELC_USERID="U126" RELC_RELEVANCE2RELQ="Bad"><RelCText>where are you from?</RelCText></RelComment>
<RelComment RELC_ID="S178_C6" RELC_USERID="U9" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>It gets better once you join something, promise</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S179">
<RelQuestion RELQ_ID="S179" RELQ_CATEGORY="Travel" RELQ_USERID="U78"><RelQSubject>Shipping boxes home</RelQSubject><RelQBody>After six years we are finally packing up, and I have no idea how we collected so much. No furniture, that's all sold, but there are about fifteen boxes of books, clothes, toys and kitchen things, plus two bicycles and a carpet my husband refuses to part with. One moving company came round and quoted $3800, which is more than the whole lot is worth. The airline wants $90 per extra bag. We are not in a hurry and could easily wait two or three months for it. What is the cheapest sensible way to ship it all, and who have you used?</RelQBody></RelQuestion>
<RelComment RELC_ID="S179_C1" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Good"><RelCText>Shared container by sea. Westdock Cargo charged us $160 per cubic metre and you have about three, so with port fees under $900. Took ten weeks.</RelCText></RelComment>
<RelComment RELC_ID="S179_C2" RELC_USERID="U99" RELC_RELEVANCE2RELQ="Bad"><RelCText>how much for the bicycles</RelCText></RelComment>
<RelComment RELC_ID="S179_C3" RELC_USERID="U13" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Watch out for charges at the other end.</RelCText></RelComment>
<RelComment RELC_ID="S179_C4" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>Moving is the perfect moment to let go. Hold every object and ask whether you would buy it again today. We did this over a month of Sundays, gave away two thirds of what we owned, and I honestly can't remember a single thing that went. The children were better at it than we were.</RelCText></RelComment>
<RelComment RELC_ID="S179_C5" RELC_USERID="U79" RELC_RELEVANCE2RELQ="Good"><RelCText>post office surface mail, $40 per 20kg box</RelCText></RelComment>
<RelComment RELC_ID="S179_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>leave the husband take the carpet</RelCText></RelComment>
<RelComment RELC_ID="S179_C7" RELC_USERID="U104" RELC_RELEVANCE2RELQ="Good"><RelCText>Sea freight, pack it yourself and drop it at the depot.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S180">
<RelQuestion RELQ_ID="S180" RELQ_CATEGORY="Banking" RELQ_USERID="U38"><RelQSubject>ATM swallowed my card</RelQSubject><RelQBody>The machine at Pier Mall kept my debit card and it's not even my bank's ATM. How do I get it back?</RelQBody></RelQuestion>
<RelComment RELC_ID="S180_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>You don't. Cards from other banks get destroyed. Call your own bank to block it and order a new debit card, takes 3 days.</RelCText></RelComment>
<RelComment RELC_ID="S180_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>it was hungry</RelCText></RelComment>
<RelComment RELC_ID="S180_C3" RELC_USERID="U38" RELC_RELEVANCE2RELQ="Bad"><RelCText>seriously? I have $6 in my pocket</RelCText></RelComment>
<RelComment RELC_ID="S180_C4" RELC_USERID="U4" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>You can still withdraw cash at the branch with your passport.</RelCText></RelComment>
<RelComment RELC_ID="S180_C5" RELC_USERID="U88" RELC_RELEVANCE2RELQ="Bad"><RelCText>That ATM at the mall is always broken, I don't know why the bank keeps the machine there.</RelCText></RelComment>
<RelComment RELC_ID="S180_C6" RELC_USERID="U43" RELC_RELEVANCE2RELQ="Good"><RelCText>freeze it in the app and ask for a replacement, the main branch prints them same day</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S181">
<RelQuestion RELQ_ID="S181" RELQ_CATEGORY="Pets" RELQ_USERID="U114"><RelQSubject>Landlord says no pets</RelQSubject><RelQBody>Contract doesn't mention animals but now the landlord says my dog has to go. Can he do that?</RelQBody></RelQuestion>
<RelComment RELC_ID="S181_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>he can make your life difficult either way</RelCText></RelComment>
<RelComment RELC_ID="S181_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>He can't. If the contract has no pets clause you may keep the dog until the lease ends, though he can refuse to renew.</RelCText></RelComment>
<RelComment RELC_ID="S181_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>keep the dog, rehome the landlord</RelCText></RelComment>
<RelComment RELC_ID="S181_C4" RELC_USERID="U28" RELC_RELEVANCE2RELQ="Good"><RelCText>Same happened to me and the rent tribunal said no clause, no ban. Offering an extra pet deposit calmed him down.</RelCText></RelComment>
<RelComment RELC_ID="S181_C5" RELC_USERID="U114" RELC_RELEVANCE2RELQ="Bad"><RelCText>That's a relief</RelCText></RelComment>
<RelComment RELC_ID="S181_C6" RELC_USERID="U136" RELC_RELEVANCE2RELQ="Bad"><RelCText>what breed</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S182">
<RelQuestion RELQ_ID="S182" RELQ_CATEGORY="Health" RELQ_USERID="U82"><RelQSubject>Dentist recommendation</RelQSubject><RelQBody>Broke a tooth on an olive stone. Need a gentle dentist who speaks English and won't rob me.</RelQBody></RelQuestion>
<RelComment RELC_ID="S182_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>how is the olive doing</RelCText></RelComment>
<RelComment RELC_ID="S182_C2" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Pearl Dental on Lantern Street. Very gentle, all speak English, filling was $70.</RelCText></RelComment>
<RelComment RELC_ID="S182_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>I hate dentists, havent been in ten yrs</RelCText></RelComment>
<RelComment RELC_ID="S182_C4" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>The university dental clinic fixed my broken tooth for $25. Students, but supervised.</RelCText></RelComment>
<RelComment RELC_ID="S182_C5" RELC_USERID="U6" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Avoid the shiny one in the mall, they'll sell you six crowns.</RelCText></RelComment>
<RelComment RELC_ID="S182_C6" RELC_USERID="U82" RELC_RELEVANCE2RELQ="Bad"><RelCText>booked for thursday, wish me luck 😬</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S183">
<RelQuestion RELQ_ID="S183" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U76"><RelQSubject>Size 48 shoes</RelQSubject><RelQBody>Does any shop stock men's shoes in size 48? I get laughed at in the mall.</RelQBody></RelQuestion>
<RelComment RELC_ID="S183_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>try the boatyard</RelCText></RelComment>
<RelComment RELC_ID="S183_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>lol</RelCText></RelComment>
<RelComment RELC_ID="S183_C3" RELC_USERID="U48" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>I'm a 46 and already have to stock up when I go home.</RelCText></RelComment>
<RelComment RELC_ID="S183_C4" RELC_USERID="U88" RELC_RELEVANCE2RELQ="Bad"><RelCText>Opposite problem here, size 35, I get sent to the children's section and offered shoes with lights in them.</RelCText></RelComment>
<RelComment RELC_ID="S183_C5" RELC_USERID="U76" RELC_RELEVANCE2RELQ="Bad"><RelCText>the boatyard joke was already made by the shop assistant</RelCText></RelComment>
<RelComment RELC_ID="S183_C6" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>great minds</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S184">
<RelQuestion RELQ_ID="S184" RELQ_CATEGORY="Housing" RELQ_USERID="U28"><RelQSubject>Landlord won't return deposit</RelQSubject><RelQBody>Moved out two months ago, left the apartment spotless, and the landlord keeps ignoring my calls about the deposit. What can I do?</RelQBody></RelQuestion>
<RelComment RELC_ID="S184_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>kiss it goodbye</RelCText></RelComment>
<RelComment RELC_ID="S184_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>File a complaint with the rent tribunal at city hall. Bring your contract and the deposit receipt. Landlords have 30 days to return it, so he is already late.</RelCText></RelComment>
<RelComment RELC_ID="S184_C3" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Bad"><RelCText>Is this the yellow building on Rope Street by any chance?</RelCText></RelComment>
<RelComment RELC_ID="S184_C4" RELC_USERID="U28" RELC_RELEVANCE2RELQ="Bad"><RelCText>no, Kiln Hill</RelCText></RelComment>
<RelComment RELC_ID="S184_C5" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Send a registered letter saying you will go to the tribunal. Mine paid in three days.</RelCText></RelComment>
<RelComment RELC_ID="S184_C6" RELC_USERID="U84" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>hope you took photos when you left</RelCText></RelComment>
<RelComment RELC_ID="S184_C7" RELC_USERID="U34" RELC_RELEVANCE2RELQ="Good"><RelCText>rent tribunal, costs $20 to file and I had my deposit back in a month</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S185">
<RelQuestion RELQ_ID="S185" RELQ_CATEGORY="Jobs" RELQ_USERID="U131"><RelQSubject>Fired during probation</RelQSubject><RelQBody>Let go in my second month with no reason given. Do they owe me anything and how long can I stay in the country?</RelQBody></RelQuestion>
<RelComment RELC_ID="S185_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>That's rough, I'm sorry. Their loss.</RelCText></RelComment>
<RelComment RELC_ID="S185_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>They owe a week's notice, salary to date and your ticket home. You have 60 days to find a new job before the permit lapses.</RelCText></RelComment>
<RelComment RELC_ID="S185_C3" RELC_USERID="U112" RELC_RELEVANCE2RELQ="Good"><RelCText>60 days, and you can extend once at immigration</RelCText></RelComment>
<RelComment RELC_ID="S185_C4" RELC_USERID="U13" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Ask for a reference letter anyway.</RelCText></RelComment>
<RelComment RELC_ID="S185_C5" RELC_USERID="U102" RELC_RELEVANCE2RELQ="Bad"><RelCText>Best thing that ever happened to me was getting fired, though it took me about two years to see it like that.</RelCText></RelComment>
<RelComment RELC_ID="S185_C6" RELC_USERID="U131" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thanks. CV going out tonight</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S186">
<RelQuestion RELQ_ID="S186" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U88"><RelQSubject>Residence permit expired while abroad</RelQSubject><RelQBody>Stuck at home with a sick parent and my residence permit expired last week. Can I renew it from outside the country?</RelQBody></RelQuestion>
<RelComment RELC_ID="S186_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Sorry about your parent, I hope things improve soon and that you have someone there to help you.</RelCText></RelComment>
<RelComment RELC_ID="S186_C2" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>You can't renew from abroad, but your employer can get you a return permit from the immigration office. The fee is $70.</RelCText></RelComment>
<RelComment RELC_ID="S186_C3" RELC_USERID="U26" RELC_RELEVANCE2RELQ="Good"><RelCText>Return permit, then renew within 30 days of landing.</RelCText></RelComment>
<RelComment RELC_ID="S186_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>this is why i never go home</RelCText></RelComment>
<RelComment RELC_ID="S186_C5" RELC_USERID="U88" RELC_RELEVANCE2RELQ="Bad"><RelCText>Is there a fine too?</RelCText></RelComment>
<RelComment RELC_ID="S186_C6" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>No fine if you were outside the country on the day it expired.</RelCText></RelComment>
<RelComment RELC_ID="S186_C7" RELC_USERID="U47" RELC_RELEVANCE2RELQ="Bad"><RelCText>My residence permit photo is so bad that immigration asks me to take my glasses off every single time I come into the country.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S187">
<RelQuestion RELQ_ID="S187" RELQ_CATEGORY="Driving" RELQ_USERID="U54"><RelQSubject>Parking in Old Harbour</RelQSubject><RelQBody>Starting a job in Old Harbour. Is there any monthly parking nearby that doesn't cost a fortune?</RelQBody></RelQuestion>
<RelComment RELC_ID="S187_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>hahahahaha</RelCText></RelComment>
<RelComment RELC_ID="S187_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>I've been circling since 2019, will let you know</RelCText></RelComment>
<RelComment RELC_ID="S187_C3" RELC_USERID="U13" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>honestly the tram is easier</RelCText></RelComment>
<RelComment RELC_ID="S187_C4" RELC_USERID="U93" RELC_RELEVANCE2RELQ="Bad"><RelCText>also interested</RelCText></RelComment>
<RelComment RELC_ID="S187_C5" RELC_USERID="U54" RELC_RELEVANCE2RELQ="Bad"><RelCText>so that's a no then</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S188">
<RelQuestion RELQ_ID="S188" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U91"><RelQSubject>How long to install fibre</RelQSubject><RelQBody>Ordered home internet 12 days ago and no technician yet. How long does installation usually take?</RelQBody></RelQuestion>
<RelComment RELC_ID="S188_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>which year did they say</RelCText></RelComment>
<RelComment RELC_ID="S188_C2" RELC_USERID="U135" RELC_RELEVANCE2RELQ="Good"><RelCText>Two to three weeks.</RelCText></RelComment>
<RelComment RELC_ID="S188_C3" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Five days if the building already has fibre, a month if not. Go to the shop in person and they'll give you a date.</RelCText></RelComment>
<RelComment RELC_ID="S188_C4" RELC_USERID="U148" RELC_RELEVANCE2RELQ="Bad"><RelCText>The technician told me between 8 and 6, came at 7pm, looked at the wall and left to get a longer ladder. That was in May.</RelCText></RelComment>
<RelComment RELC_ID="S188_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>hotspot from your phone meanwhile</RelCText></RelComment>
<RelComment RELC_ID="S188_C6" RELC_USERID="U147" RELC_RELEVANCE2RELQ="Good"><RelCText>took 16 days for us</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S189">
<RelQuestion RELQ_ID="S189" RELQ_CATEGORY="Travel" RELQ_USERID="U22"><RelQSubject>Night train to the capital</RelQSubject><RelQBody>Is the sleeper train comfortable, and how much is a ticket compared to flying?</RelQBody></RelQuestion>
<RelComment RELC_ID="S189_C1" RELC_USERID="U16" RELC_RELEVANCE2RELQ="Good"><RelCText>Clean and on time. $45 for a bunk or $80 for a private cabin, flying is about $110.</RelCText></RelComment>
<RelComment RELC_ID="S189_C2" RELC_USERID="U65" RELC_RELEVANCE2RELQ="Good"><RelCText>Slept fine. Leaves at 10pm, arrives at 7 right in the centre.</RelCText></RelComment>
<RelComment RELC_ID="S189_C3" RELC_USERID="U40" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>bring a jumper, the AC is fierce</RelCText></RelComment>
<RelComment RELC_ID="S189_C4" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>Shared a sleeper once with a man who snored in two different notes. I can still hum it.</RelCText></RelComment>
<RelComment RELC_ID="S189_C5" RELC_USERID="U62" RELC_RELEVANCE2RELQ="Good"><RelCText>cheaper than flying and you save a hotel night, take the lower bunk</RelCText></RelComment>
<RelComment RELC_ID="S189_C6" RELC_USERID="U22" RELC_RELEVANCE2RELQ="Bad"><RelCText>booked a cabin</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S190">
<RelQuestion RELQ_ID="S190" RELQ_CATEGORY="Pets" RELQ_USERID="U38"><RelQSubject>Lost cat in Saltmarket</RelQSubject><RelQBody>Ginger, no collar, missing since Tuesday. What's the best way to find a lost cat here?</RelQBody></RelQuestion>
<RelComment RELC_ID="S190_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Oh no, I hope he comes home soon 😢</RelCText></RelComment>
<RelComment RELC_ID="S190_C2" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Good"><RelCText>Call Harbour Paws and the vets with his chip number, and put posters at the bakeries. Search at night, they hide close by.</RelCText></RelComment>
<RelComment RELC_ID="S190_C3" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>Put his litter tray outside the door and ask neighbours to open their garages.</RelCText></RelComment>
<RelComment RELC_ID="S190_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>every cat in saltmarket is ginger</RelCText></RelComment>
<RelComment RELC_ID="S190_C5" RELC_USERID="U116" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>saw one like that near the fish market yesterday</RelCText></RelComment>
<RelComment RELC_ID="S190_C6" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>he has a second family, they all do</RelCText></RelComment>
<RelComment RELC_ID="S190_C7" RELC_USERID="U38" RELC_RELEVANCE2RELQ="Bad"><RelCText>FOUND. In the neighbour's wardrobe.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S191">
<RelQuestion RELQ_ID="S191" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U147"><RelQSubject>Wifi doesn't reach bedroom</RelQSubject><RelQBody>Old building, thick stone walls. Signal is fine in the living room and dead everywhere else. Any fix?</RelQBody></RelQuestion>
<RelComment RELC_ID="S191_C1" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Get a mesh wifi kit or powerline adapters, about $60. Cheap repeaters won't get the signal through stone walls.</RelCText></RelComment>
<RelComment RELC_ID="S191_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>try sleeping in the living room instead</RelCText></RelComment>
<RelComment RELC_ID="S191_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>move the router to the hallway, up high. worked for us</RelCText></RelComment>
<RelComment RELC_ID="S191_C4" RELC_USERID="U36" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>you could ask the provider if they have a newer router</RelCText></RelComment>
<RelComment RELC_ID="S191_C5" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>I love those old buildings, the thick walls keep the living room so cool in summer.</RelCText></RelComment>
<RelComment RELC_ID="S191_C6" RELC_USERID="U135" RELC_RELEVANCE2RELQ="Good"><RelCText>Ran a cable along the skirting to a second router in the bedroom, $25 and perfect signal.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S192">
<RelQuestion RELQ_ID="S192" RELQ_CATEGORY="Jobs" RELQ_USERID="U126"><RelQSubject>Maternity leave</RelQSubject><RelQBody>How many weeks of maternity leave do we get and is it fully paid? I've been with the company 14 months.</RelQBody></RelQuestion>
<RelComment RELC_ID="S192_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Ooh congratulations 💕</RelCText></RelComment>
<RelComment RELC_ID="S192_C2" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>14 weeks on full pay once you have a year of service.</RelCText></RelComment>
<RelComment RELC_ID="S192_C3" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Good"><RelCText>14 weeks paid, then you can add up to six months unpaid, and an hour a day for feeding when you're back.</RelCText></RelComment>
<RelComment RELC_ID="S192_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>and fathers get 3 days, what a joke</RelCText></RelComment>
<RelComment RELC_ID="S192_C5" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Bad"><RelCText>It goes so fast. I'd planned to learn a language and repaint the flat on my maternity leave and I barely managed to wash my hair.</RelCText></RelComment>
<RelComment RELC_ID="S192_C6" RELC_USERID="U89" RELC_RELEVANCE2RELQ="Good"><RelCText>fully paid, yes</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S193">
<RelQuestion RELQ_ID="S193" RELQ_CATEGORY="Driving" RELQ_USERID="U46"><RelQSubject>Exchange foreign driving licence</RelQSubject><RelQBody>Can I swap my licence from home for a local one or do I have to take the driving test again?</RelQBody></RelQuestion>
<RelComment RELC_ID="S193_C1" RELC_USERID="U11" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Depends which country issued it.</RelCText></RelComment>
<RelComment RELC_ID="S193_C2" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>If your country is on the traffic department list you swap it with just an eye test and $55. Otherwise you take the road test but no lessons. List: http://example.com/traffic/exchange</RelCText></RelComment>
<RelComment RELC_ID="S193_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>judging by the roundabouts nobody here took any test</RelCText></RelComment>
<RelComment RELC_ID="S193_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>swapped mine in an hour, bring a translation of the licence and 2 photos</RelCText></RelComment>
<RelComment RELC_ID="S193_C5" RELC_USERID="U46" RELC_RELEVANCE2RELQ="Bad"><RelCText>We're on the list, yay</RelCText></RelComment>
<RelComment RELC_ID="S193_C6" RELC_USERID="U59" RELC_RELEVANCE2RELQ="Bad"><RelCText>I failed my driving test three times at home, don't tell anyone</RelCText></RelComment>
<RelComment RELC_ID="S193_C7" RELC_USERID="U75" RELC_RELEVANCE2RELQ="Good"><RelCText>I had to take the test again, my country has no agreement. Your home licence is only valid for the first six months.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S194">
<RelQuestion RELQ_ID="S194" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U95"><RelQSubject>Permanent residence</RelQSubject><RelQBody>After how many years can you apply for permanent residence, and is there a language exam?</RelQBody></RelQuestion>
<RelComment RELC_ID="S194_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Seven years of continuous residence, a clean police record and a basic spoken language exam. The fee is $500.</RelCText></RelComment>
<RelComment RELC_ID="S194_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>why would you want to</RelCText></RelComment>
<RelComment RELC_ID="S194_C3" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Good"><RelCText>seven</RelCText></RelComment>
<RelComment RELC_ID="S194_C4" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>Nothing is permanent my friend. I came for one year, stayed for twelve, and still have boxes I never unpacked.</RelCText></RelComment>
<RelComment RELC_ID="S194_C5" RELC_USERID="U79" RELC_RELEVANCE2RELQ="Good"><RelCText>Got mine last year after 7 years. The exam is a ten minute chat, really easy.</RelCText></RelComment>
<RelComment RELC_ID="S194_C6" RELC_USERID="U11" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Long trips abroad may reset the clock.</RelCText></RelComment>
<RelComment RELC_ID="S194_C7" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>four to go then</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S195">
<RelQuestion RELQ_ID="S195" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U55"><RelQSubject>Best pizza</RelQSubject><RelQBody>Proper thin pizza from a wood oven, does it exist in this town?</RelQBody></RelQuestion>
<RelComment RELC_ID="S195_C1" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Forno Nove on Rope Street. Wood oven, $9 margherita.</RelCText></RelComment>
<RelComment RELC_ID="S195_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>with pineapple</RelCText></RelComment>
<RelComment RELC_ID="S195_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>moderators please ban the above</RelCText></RelComment>
<RelComment RELC_ID="S195_C4" RELC_USERID="U129" RELC_RELEVANCE2RELQ="Good"><RelCText>forno nove, nothing else comes close</RelCText></RelComment>
<RelComment RELC_ID="S195_C5" RELC_USERID="U84" RELC_RELEVANCE2RELQ="Good"><RelCText>The van by the lighthouse on weekends does a great thin crust.</RelCText></RelComment>
<RelComment RELC_ID="S195_C6" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>I make my own. The trick is to leave the dough in the fridge for two days and use far less yeast than any recipe tells you.</RelCText></RelComment>
<RelComment RELC_ID="S195_C7" RELC_USERID="U77" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>heard a new place opened in Westdock, haven't been</RelCText></RelComment>
<RelComment RELC_ID="S195_C8" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Bad"><RelCText>Went to Forno. Grazie!</RelCText></RelComment>
</Thread>
</xml>
