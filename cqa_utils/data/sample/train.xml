<?xml version="1.0" encoding="utf-8"?>
<xml version="1.0">
<Thread THREAD_SEQUENCE="S1">
<RelQuestion RELQ_ID="S1" RELQ_CATEGORY="Driving" RELQ_USERID="U78"><RelQSubject>Scooter licence</RelQSubject><RelQBody>Can I ride a 125cc scooter on my car licence or is there a separate test?</RelQBody></RelQuestion>
<RelComment RELC_ID="S1_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Car licence covers up to 50cc only. For a 125 you need the motorcycle test, about $150 with lessons.</RelCText></RelComment>
<RelComment RELC_ID="S1_C2" RELC_USERID="U108" RELC_RELEVANCE2RELQ="Good"><RelCText>separate test</RelCText></RelComment>
<RelComment RELC_ID="S1_C3" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Bad"><RelCText>I work in A&amp;E. Please get a car.</RelCText></RelComment>
<RelComment RELC_ID="S1_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>tram rails are deadly in the wet, be careful</RelCText></RelComment>
<RelComment RELC_ID="S1_C5" RELC_USERID="U70" RELC_RELEVANCE2RELQ="Bad"><RelCText>Had a lovely little red scooter as a student and rode it across three countries with a tent on the back. Wouldn't dare now.</RelCText></RelComment>
<RelComment RELC_ID="S1_C6" RELC_USERID="U74" RELC_RELEVANCE2RELQ="Good"><RelCText>Did the scooter test last month, just cones in a yard, easy.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S2">
<RelQuestion RELQ_ID="S2" RELQ_CATEGORY="Banking" RELQ_USERID="U37"><RelQSubject>Cheapest way to send money home</RelQSubject><RelQBody>Bank charged me $35 for one transfer. Is there a cheaper way to send money abroad every month?</RelQBody></RelQuestion>
<RelComment RELC_ID="S2_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>give it to me, I'll carry it personally</RelCText></RelComment>
<RelComment RELC_ID="S2_C2" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Use the exchange houses on Lantern Street. The transfer fee is $4 and the rate is better than any bank.</RelCText></RelComment>
<RelComment RELC_ID="S2_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>Lantern Exchange app, $2, arrives next day</RelCText></RelComment>
<RelComment RELC_ID="S2_C4" RELC_USERID="U20" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Watch the rate and not just the fee.</RelCText></RelComment>
<RelComment RELC_ID="S2_C5" RELC_USERID="U141" RELC_RELEVANCE2RELQ="Bad"><RelCText>Earn $5000 weekly from home!! send money to your family every day, ask me how</RelCText></RelComment>
<RelComment RELC_ID="S2_C6" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Bad"><RelCText>35?? daylight robbery</RelCText></RelComment>
<RelComment RELC_ID="S2_C7" RELC_USERID="U112" RELC_RELEVANCE2RELQ="Good"><RelCText>Post office transfer is a flat $5 if they can wait three days for the money.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S3">
<RelQuestion RELQ_ID="S3" RELQ_CATEGORY="Health" RELQ_USERID="U149"><RelQSubject>Donating blood</RelQSubject><RelQBody>I'm O negative and used to give regularly. Can foreigners donate blood here, and where?</RelQBody></RelQuestion>
<RelComment RELC_ID="S3_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>What a good thing to do!</RelCText></RelComment>
<RelComment RELC_ID="S3_C2" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, after six months of residence. Blood bank is next to City Hospital, open 8 to 6, bring your card.</RelCText></RelComment>
<RelComment RELC_ID="S3_C3" RELC_USERID="U22" RELC_RELEVANCE2RELQ="Good"><RelCText>there's a donation bus outside pier mall every friday</RelCText></RelComment>
<RelComment RELC_ID="S3_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>the mosquitoes take mine for free</RelCText></RelComment>
<RelComment RELC_ID="S3_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>they turned me down for a recent tattoo</RelCText></RelComment>
<RelComment RELC_ID="S3_C6" RELC_USERID="U149" RELC_RELEVANCE2RELQ="Bad"><RelCText>Month five, so nearly</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S4">
<RelQuestion RELQ_ID="S4" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U97"><RelQSubject>Renew online?</RelQSubject><RelQBody>Has anyone managed to renew a residence permit online or do you still have to queue at the immigration office?</RelQBody></RelQuestion>
<RelComment RELC_ID="S4_C1" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Bad"><RelCText>I spent so long in that queue at the immigration office that I'm now godfather to the child of the man behind me</RelCText></RelComment>
<RelComment RELC_ID="S4_C2" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>You can renew online at http://example.com/residence if your passport hasn't changed. Pay the fee by card and the new permit comes by post.</RelCText></RelComment>
<RelComment RELC_ID="S4_C3" RELC_USERID="U100" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, took ten minutes.</RelCText></RelComment>
<RelComment RELC_ID="S4_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>good luck with that website lol</RelCText></RelComment>
<RelComment RELC_ID="S4_C5" RELC_USERID="U31" RELC_RELEVANCE2RELQ="Good"><RelCText>online works except the first renewal, for that you go to the office in Northgate for fingerprints</RelCText></RelComment>
<RelComment RELC_ID="S4_C6" RELC_USERID="U97" RELC_RELEVANCE2RELQ="Bad"><RelCText>It's my first one. Of course it is.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S5">
<RelQuestion RELQ_ID="S5" RELQ_CATEGORY="Travel" RELQ_USERID="U82"><RelQSubject>Last tram at night</RelQSubject><RelQBody></RelQBody></RelQuestion>
<RelComment RELC_ID="S5_C1" RELC_USERID="U66" RELC_RELEVANCE2RELQ="Good"><RelCText>12:30, or 2am on weekends.</RelCText></RelComment>
<RelComment RELC_ID="S5_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>is that a question or the title of your novel</RelCText></RelComment>
<RelComment RELC_ID="S5_C3" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Last trams leave the centre at half past midnight, then night bus N1 runs hourly.</RelCText></RelComment>
<RelComment RELC_ID="S5_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>always one minute before i get there</RelCText></RelComment>
<RelComment RELC_ID="S5_C5" RELC_USERID="U81" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>earlier on sundays i think</RelCText></RelComment>
<RelComment RELC_ID="S5_C6" RELC_USERID="U82" RELC_RELEVANCE2RELQ="Bad"><RelCText>sorry, posted too fast. thanks!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S6">
<RelQuestion RELQ_ID="S6" RELQ_CATEGORY="Travel" RELQ_USERID="U43"><RelQSubject>Airport parking for two weeks</RelQSubject><RelQBody>How much is long term parking at the airport? Or is a taxi both ways cheaper?</RelQBody></RelQuestion>
<RelComment RELC_ID="S6_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>$7 a day, so $98. Two taxis are about $50.</RelCText></RelComment>
<RelComment RELC_ID="S6_C2" RELC_USERID="U56" RELC_RELEVANCE2RELQ="Good"><RelCText>Taxi.</RelCText></RelComment>
<RelComment RELC_ID="S6_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>ask a friend, oh wait nobody has those here</RelCText></RelComment>
<RelComment RELC_ID="S6_C4" RELC_USERID="U60" RELC_RELEVANCE2RELQ="Bad"><RelCText>I once forgot which level I'd parked on after two weeks away and spent an hour walking round pressing the key.</RelCText></RelComment>
<RelComment RELC_ID="S6_C5" RELC_USERID="U49" RELC_RELEVANCE2RELQ="Good"><RelCText>private lot on airport road is 4 a day with a shuttle, about the same as taxis</RelCText></RelComment>
<RelComment RELC_ID="S6_C6" RELC_USERID="U17" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>it's uncovered, car gets filthy</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S7">
<RelQuestion RELQ_ID="S7" RELQ_CATEGORY="Health" RELQ_USERID="U120"><RelQSubject>Eye test and glasses</RelQSubject><RelQBody>Sat on my glasses. Where can I get an eye test and a new pair quickly?</RelQBody></RelQuestion>
<RelComment RELC_ID="S7_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>ClearView in Pier Mall, free eye test and glasses in an hour, from $60.</RelCText></RelComment>
<RelComment RELC_ID="S7_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>didn't see them I suppose</RelCText></RelComment>
<RelComment RELC_ID="S7_C3" RELC_USERID="U82" RELC_RELEVANCE2RELQ="Good"><RelCText>opticians on Lantern Street, $35 complete, next day</RelCText></RelComment>
<RelComment RELC_ID="S7_C4" RELC_USERID="U17" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>if it's only the frame they may be able to bend it back</RelCText></RelComment>
<RelComment RELC_ID="S7_C5" RELC_USERID="U124" RELC_RELEVANCE2RELQ="Bad"><RelCText>I buy reading glasses ten at a time and leave them all around the house, and still can never find a pair.</RelCText></RelComment>
<RelComment RELC_ID="S7_C6" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Good"><RelCText>Any optician, no appointment needed.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S8">
<RelQuestion RELQ_ID="S8" RELQ_CATEGORY="Health" RELQ_USERID="U125"><RelQSubject>Hay fever every spring</RelQSubject><RelQBody>Never had allergies until I moved here. Sneezing nonstop since March. What helps?</RelQBody></RelQuestion>
<RelComment RELC_ID="S8_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>bless you x100</RelCText></RelComment>
<RelComment RELC_ID="S8_C2" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>It's the olive pollen. Daily antihistamine plus a steroid nose spray, both over the counter. Start in February next year.</RelCText></RelComment>
<RelComment RELC_ID="S8_C3" RELC_USERID="U98" RELC_RELEVANCE2RELQ="Good"><RelCText>saline rinse and keep the windows shut in the morning</RelCText></RelComment>
<RelComment RELC_ID="S8_C4" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>I'm allergic to work, also since March</RelCText></RelComment>
<RelComment RELC_ID="S8_C5" RELC_USERID="U41" RELC_RELEVANCE2RELQ="Good"><RelCText>Air purifier in the bedroom stopped my sneezing at night.</RelCText></RelComment>
<RelComment RELC_ID="S8_C6" RELC_USERID="U109" RELC_RELEVANCE2RELQ="Bad"><RelCText>Spring is so beautiful here though, the whole hill behind the town turns yellow and you can smell it from the ferry.</RelCText></RelComment>
<RelComment RELC_ID="S8_C7" RELC_USERID="U125" RELC_RELEVANCE2RELQ="Bad"><RelCText>achoo. thanks</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S9">
<RelQuestion RELQ_ID="S9" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U123"><RelQSubject>Cheap furniture</RelQSubject><RelQBody>Empty flat and empty wallet. Where can I get a second hand bed, table and sofa?</RelQBody></RelQuestion>
<RelComment RELC_ID="S9_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>floor is good for the back</RelCText></RelComment>
<RelComment RELC_ID="S9_C2" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>The charity warehouse in Westdock has second hand furniture and delivers for $15. Got my sofa there for $60.</RelCText></RelComment>
<RelComment RELC_ID="S9_C3" RELC_USERID="U99" RELC_RELEVANCE2RELQ="Good"><RelCText>Friday flea market, go late and haggle. Beds and tables at the far end.</RelCText></RelComment>
<RelComment RELC_ID="S9_C4" RELC_USERID="U16" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>check any used bed for bugs</RelCText></RelComment>
<RelComment RELC_ID="S9_C5" RELC_USERID="U123" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thanks, heading to the warehouse</RelCText></RelComment>
<RelComment RELC_ID="S9_C6" RELC_USERID="U146" RELC_RELEVANCE2RELQ="Bad"><RelCText>Luxury curtains made to measure, free quote http://example.com/curtains</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S10">
<RelQuestion RELQ_ID="S10" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U104"><RelQSubject>Police clearance certificate</RelQSubject><RelQBody>Need a police certificate from here for a visa application to another country. Where do I get it and how long does it take?</RelQBody></RelQuestion>
<RelComment RELC_ID="S10_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Police headquarters in Northgate, side entrance. Bring your passport, residence card and two photos. Ready in five days, $15.</RelCText></RelComment>
<RelComment RELC_ID="S10_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>what did you do</RelCText></RelComment>
<RelComment RELC_ID="S10_C3" RELC_USERID="U104" RELC_RELEVANCE2RELQ="Bad"><RelCText>nothing! that's the point of the certificate</RelCText></RelComment>
<RelComment RELC_ID="S10_C4" RELC_USERID="U67" RELC_RELEVANCE2RELQ="Good"><RelCText>hq, about a week</RelCText></RelComment>
<RelComment RELC_ID="S10_C5" RELC_USERID="U4" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Some embassies want it stamped by the foreign ministry too.</RelCText></RelComment>
<RelComment RELC_ID="S10_C6" RELC_USERID="U99" RELC_RELEVANCE2RELQ="Bad"><RelCText>Which country if you don't mind? We are thinking of moving on as well but can't agree where, my wife wants snow and I want anything else.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S11">
<RelQuestion RELQ_ID="S11" RELQ_CATEGORY="Banking" RELQ_USERID="U32"><RelQSubject>Joint account with wife</RelQSubject><RelQBody>My wife isn't working. Can I add her to my bank account so she has her own debit card?</RelQBody></RelQuestion>
<RelComment RELC_ID="S11_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>brave man</RelCText></RelComment>
<RelComment RELC_ID="S11_C2" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes. Go to the branch together with both residence cards, she gets a debit card in a week.</RelCText></RelComment>
<RelComment RELC_ID="S11_C3" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Good"><RelCText>we did it at Harbour Bank, free, no salary needed for the second person</RelCText></RelComment>
<RelComment RELC_ID="S11_C4" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>The secret of a happy marriage is to sit down once a month with a glass of wine and go through the spending together, without blame, and to each have a little that the other never asks about.</RelCText></RelComment>
<RelComment RELC_ID="S11_C5" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Make it a true joint account rather than just an extra card, so she still has access if anything happens to you.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S12">
<RelQuestion RELQ_ID="S12" RELQ_CATEGORY="Health" RELQ_USERID="U123"><RelQSubject>Ambulance number</RelQSubject><RelQBody>Realised I don't know the emergency number here. What do I dial for an ambulance and is it free?</RelQBody></RelQuestion>
<RelComment RELC_ID="S12_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>177. Free.</RelCText></RelComment>
<RelComment RELC_ID="S12_C2" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Dial 177, operators speak English. The ambulance is free for everyone in an emergency, card or no card.</RelCText></RelComment>
<RelComment RELC_ID="S12_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>are you ok??</RelCText></RelComment>
<RelComment RELC_ID="S12_C4" RELC_USERID="U123" RELC_RELEVANCE2RELQ="Bad"><RelCText>Yes fine, just making a list for the fridge</RelCText></RelComment>
<RelComment RELC_ID="S12_C5" RELC_USERID="U9" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Add your building number to it, streets are badly signed.</RelCText></RelComment>
<RelComment RELC_ID="S12_C6" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>Nobody here moves over for an ambulance, I watched one sit behind a van for five minutes with the siren going.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S13">
<RelQuestion RELQ_ID="S13" RELQ_CATEGORY="Jobs" RELQ_USERID="U52"><RelQSubject>What to wear to an interview</RelQSubject><RelQBody>Interview at a shipping company on Monday and it's 35 degrees out. Is a suit expected?</RelQBody></RelQuestion>
<RelComment RELC_ID="S13_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Shirt, tie and smart trousers are enough. Nobody expects a suit jacket in summer.</RelCText></RelComment>
<RelComment RELC_ID="S13_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>swimming trunks, it's a shipping company</RelCText></RelComment>
<RelComment RELC_ID="S13_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>i work in shipping, managers are old fashioned. carry the jacket and put it on in the lift</RelCText></RelComment>
<RelComment RELC_ID="S13_C4" RELC_USERID="U72" RELC_RELEVANCE2RELQ="Bad"><RelCText>good luck!!</RelCText></RelComment>
<RelComment RELC_ID="S13_C5" RELC_USERID="U15" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>take a taxi so you don't arrive soaked</RelCText></RelComment>
<RelComment RELC_ID="S13_C6" RELC_USERID="U52" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thanks. Nervous!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S14">
<RelQuestion RELQ_ID="S14" RELQ_CATEGORY="Driving" RELQ_USERID="U92"><RelQSubject>Bridge toll</RelQSubject><RelQBody>Drove over the Westdock bridge and saw toll signs but no booth. How do I pay?</RelQBody></RelQuestion>
<RelComment RELC_ID="S14_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>throw coins out the window</RelCText></RelComment>
<RelComment RELC_ID="S14_C2" RELC_USERID="U49" RELC_RELEVANCE2RELQ="Good"><RelCText>Cameras read your plate. Pay $2 online within five days or it turns into a $20 fine.</RelCText></RelComment>
<RelComment RELC_ID="S14_C3" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Buy a tag at any petrol station.</RelCText></RelComment>
<RelComment RELC_ID="S14_C4" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>That bridge was supposed to be free once it was paid off, and it was paid off nine years ago.</RelCText></RelComment>
<RelComment RELC_ID="S14_C5" RELC_USERID="U56" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>rental cars usually add it to your bill</RelCText></RelComment>
<RelComment RELC_ID="S14_C6" RELC_USERID="U92" RELC_RELEVANCE2RELQ="Bad"><RelCText>day four, just in time!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S15">
<RelQuestion RELQ_ID="S15" RELQ_CATEGORY="Housing" RELQ_USERID="U126"><RelQSubject>Agent commission</RelQSubject><RelQBody>Found a flat through an agent who now wants a full month's rent as commission. Is that the normal fee?</RelQBody></RelQuestion>
<RelComment RELC_ID="S15_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Half a month is normal.</RelCText></RelComment>
<RelComment RELC_ID="S15_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>for opening a door and saying "this is the kitchen"</RelCText></RelComment>
<RelComment RELC_ID="S15_C3" RELC_USERID="U27" RELC_RELEVANCE2RELQ="Good"><RelCText>I paid half a month's rent. Offer that and he'll take it.</RelCText></RelComment>
<RelComment RELC_ID="S15_C4" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Bad"><RelCText>My agent turned up an hour late, had the wrong keys and then asked me for a lift home. Still sends me a card every new year though.</RelCText></RelComment>
<RelComment RELC_ID="S15_C5" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Commission is capped at 5% of the yearly rent, so a full month is over the limit.</RelCText></RelComment>
<RelComment RELC_ID="S15_C6" RELC_USERID="U126" RELC_RELEVANCE2RELQ="Bad"><RelCText>He dropped to half straight away lol</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S16">
<RelQuestion RELQ_ID="S16" RELQ_CATEGORY="Driving" RELQ_USERID="U49"><RelQSubject>Where to check traffic fines</RelQSubject><RelQBody>I think a speed camera flashed me on the coast road. How can I check if I have a fine and pay it?</RelQBody></RelQuestion>
<RelComment RELC_ID="S16_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Enter your plate number on the traffic department website. Fines show up after 48 hours and you can pay by card there.</RelCText></RelComment>
<RelComment RELC_ID="S16_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>slow down maybe</RelCText></RelComment>
<RelComment RELC_ID="S16_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>hope you smiled</RelCText></RelComment>
<RelComment RELC_ID="S16_C4" RELC_USERID="U85" RELC_RELEVANCE2RELQ="Good"><RelCText>CityPay app, under vehicles. 25% off if you pay the fine within two weeks</RelCText></RelComment>
<RelComment RELC_ID="S16_C5" RELC_USERID="U49" RELC_RELEVANCE2RELQ="Bad"><RelCText>it was 68 in a 60, hardly racing</RelCText></RelComment>
<RelComment RELC_ID="S16_C6" RELC_USERID="U9" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>that camera sometimes flashes for the other lane</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S17">
<RelQuestion RELQ_ID="S17" RELQ_CATEGORY="Driving" RELQ_USERID="U87"><RelQSubject>Child car seat law</RelQSubject><RelQBody>Are car seats compulsory for a 6 year old? I see kids standing up in cars all the time.</RelQBody></RelQuestion>
<RelComment RELC_ID="S17_C1" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Bad"><RelCText>It makes me so angry, yesterday I saw a toddler on the driver's lap on the coast road while dad was texting.</RelCText></RelComment>
<RelComment RELC_ID="S17_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Compulsory until age 8 or 135cm. $100 fine.</RelCText></RelComment>
<RelComment RELC_ID="S17_C3" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, a booster seat is fine at six. About $30 in Brinmart.</RelCText></RelComment>
<RelComment RELC_ID="S17_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>we never had them and we survived</RelCText></RelComment>
<RelComment RELC_ID="S17_C5" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Bad"><RelCText>The ones who didn't aren't here to post.</RelCText></RelComment>
<RelComment RELC_ID="S17_C6" RELC_USERID="U75" RELC_RELEVANCE2RELQ="Good"><RelCText>required by law, taxis are the only exception</RelCText></RelComment>
<RelComment RELC_ID="S17_C7" RELC_USERID="U87" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thanks, buying a booster today</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S18">
<RelQuestion RELQ_ID="S18" RELQ_CATEGORY="Pets" RELQ_USERID="U23"><RelQSubject>Adopt a dog</RelQSubject><RelQBody>We'd like to adopt rather than buy. Where can we go and what are the requirements?</RelQBody></RelQuestion>
<RelComment RELC_ID="S18_C1" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Paws on Quarry Road. You need your residence card, landlord's permission and a home visit. $90 covers vaccines and chip.</RelCText></RelComment>
<RelComment RELC_ID="S18_C2" RELC_USERID="U146" RELC_RELEVANCE2RELQ="Bad"><RelCText>Pure breed husky puppies for sale, perfect for hot climate</RelCText></RelComment>
<RelComment RELC_ID="S18_C3" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Reported. Huskies, here, honestly.</RelCText></RelComment>
<RelComment RELC_ID="S18_C4" RELC_USERID="U47" RELC_RELEVANCE2RELQ="Good"><RelCText>city pound, no fee, just ID</RelCText></RelComment>
<RelComment RELC_ID="S18_C5" RELC_USERID="U103" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>try fostering first</RelCText></RelComment>
<RelComment RELC_ID="S18_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>please dont get one if you'll dump it when you leave, so many people adopt a dog and then go</RelCText></RelComment>
<RelComment RELC_ID="S18_C7" RELC_USERID="U114" RELC_RELEVANCE2RELQ="Good"><RelCText>Got ours at the Sunday adoption day in Heron Bay park. One form and a short interview.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S19">
<RelQuestion RELQ_ID="S19" RELQ_CATEGORY="Pets" RELQ_USERID="U21"><RelQSubject>Cost of neutering</RelQSubject><RelQBody>How much does it cost to have a male cat neutered? He has started spraying everywhere.</RelQBody></RelQuestion>
<RelComment RELC_ID="S19_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>$60 to $80 at most vets, home the same day.</RelCText></RelComment>
<RelComment RELC_ID="S19_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>poor lad has no idea you're typing this</RelCText></RelComment>
<RelComment RELC_ID="S19_C3" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Paws does it for $25 on Wednesdays.</RelCText></RelComment>
<RelComment RELC_ID="S19_C4" RELC_USERID="U101" RELC_RELEVANCE2RELQ="Bad"><RelCText>The smell of that spray never leaves a sofa. We ended up giving ours to a student.</RelCText></RelComment>
<RelComment RELC_ID="S19_C5" RELC_USERID="U107" RELC_RELEVANCE2RELQ="Good"><RelCText>paid 70, spraying stopped in 2 weeks</RelCText></RelComment>
<RelComment RELC_ID="S19_C6" RELC_USERID="U21" RELC_RELEVANCE2RELQ="Bad"><RelCText>Wednesday it is, sorry buddy</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S20">
<RelQuestion RELQ_ID="S20" RELQ_CATEGORY="Pets" RELQ_USERID="U54"><RelQSubject>Tortoise in the garden</RelQSubject><RelQBody>Previous tenant seems to have left a tortoise behind. What do I feed it?</RelQBody></RelQuestion>
<RelComment RELC_ID="S20_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>the previous tenant is probably still waiting for it to catch up</RelCText></RelComment>
<RelComment RELC_ID="S20_C2" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>Weeds, dandelions and leafy greens, plus a shallow dish of water. No bread and very little fruit.</RelCText></RelComment>
<RelComment RELC_ID="S20_C3" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Good"><RelCText>greens, and a cuttlefish bone for calcium</RelCText></RelComment>
<RelComment RELC_ID="S20_C4" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>They live for eighty years, so you'd better put it in your will.</RelCText></RelComment>
<RelComment RELC_ID="S20_C5" RELC_USERID="U103" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>A vet could tell you the species, some are protected.</RelCText></RelComment>
<RelComment RELC_ID="S20_C6" RELC_USERID="U54" RELC_RELEVANCE2RELQ="Bad"><RelCText>He had a dandelion. We're friends now.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S21">
<RelQuestion RELQ_ID="S21" RELQ_CATEGORY="Housing" RELQ_USERID="U35"><RelQSubject>Electricity and water bills</RelQSubject><RelQBody>How much should I budget per month for electricity and water in a one bedroom apartment?</RelQBody></RelQuestion>
<RelComment RELC_ID="S21_C1" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>I shower at the gym, so I'm the wrong person to ask</RelCText></RelComment>
<RelComment RELC_ID="S21_C2" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Around $70 a month for both, up to $130 in summer with the AC on.</RelCText></RelComment>
<RelComment RELC_ID="S21_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>electricity 50, water 15</RelCText></RelComment>
<RelComment RELC_ID="S21_C4" RELC_USERID="U41" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>some buildings include it in the rent</RelCText></RelComment>
<RelComment RELC_ID="S21_C5" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Bad"><RelCText>The electricity company has a lovely new head office with a water fountain in the lobby. Now you know where your bills go every month.</RelCText></RelComment>
<RelComment RELC_ID="S21_C6" RELC_USERID="U126" RELC_RELEVANCE2RELQ="Good"><RelCText>One bedroom here, my bills average $85 over the year.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S22">
<RelQuestion RELQ_ID="S22" RELQ_CATEGORY="Housing" RELQ_USERID="U24"><RelQSubject>Bin collection days</RelQSubject><RelQBody>Moved to a house on Kiln Hill and can't work out when rubbish is collected. Nobody's bins follow any pattern.</RelQBody></RelQuestion>
<RelComment RELC_ID="S22_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>it's based on the moon</RelCText></RelComment>
<RelComment RELC_ID="S22_C2" RELC_USERID="U29" RELC_RELEVANCE2RELQ="Bad"><RelCText>The seagulls collect ours, daily, and spread it evenly along the street.</RelCText></RelComment>
<RelComment RELC_ID="S22_C3" RELC_USERID="U10" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>There used to be a calendar at city hall.</RelCText></RelComment>
<RelComment RELC_ID="S22_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>we have a chute so no idea</RelCText></RelComment>
<RelComment RELC_ID="S22_C5" RELC_USERID="U24" RELC_RELEVANCE2RELQ="Bad"><RelCText>will just copy the old lady next door</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S23">
<RelQuestion RELQ_ID="S23" RELQ_CATEGORY="Schools" RELQ_USERID="U76"><RelQSubject>Maths tutor rates</RelQSubject><RelQBody>How much do private tutors charge per hour for high school maths?</RelQBody></RelQuestion>
<RelComment RELC_ID="S23_C1" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>if you can't work that out you do need one</RelCText></RelComment>
<RelComment RELC_ID="S23_C2" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>$25 to $40 an hour for a qualified maths teacher.</RelCText></RelComment>
<RelComment RELC_ID="S23_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>uni students charge about 15, see the notice board in the science building</RelCText></RelComment>
<RelComment RELC_ID="S23_C4" RELC_USERID="U144" RELC_RELEVANCE2RELQ="Bad"><RelCText>BEST ESSAYS written for you, all subjects &lt;a href="http://example.com/essays"&gt;click here&lt;/a&gt;</RelCText></RelComment>
<RelComment RELC_ID="S23_C5" RELC_USERID="U29" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>group lessons come cheaper if you can find another family</RelCText></RelComment>
<RelComment RELC_ID="S23_C6" RELC_USERID="U72" RELC_RELEVANCE2RELQ="Good"><RelCText>We pay our tutor $30 an hour and she comes to the house.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S24">
<RelQuestion RELQ_ID="S24" RELQ_CATEGORY="Jobs" RELQ_USERID="U117"><RelQSubject>Teacher salary</RelQSubject><RelQBody>What do international schools pay a teacher with five years of experience? Is housing usually included?</RelQBody></RelQuestion>
<RelComment RELC_ID="S24_C1" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>$2800 to $3500 a month, plus housing and a yearly flight at the better schools.</RelCText></RelComment>
<RelComment RELC_ID="S24_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>not enough for what the parents are like</RelCText></RelComment>
<RelComment RELC_ID="S24_C3" RELC_USERID="U69" RELC_RELEVANCE2RELQ="Good"><RelCText>i get 3000 and a shared flat, 6 yrs experience</RelCText></RelComment>
<RelComment RELC_ID="S24_C4" RELC_USERID="U10" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Free places for your own kids can be worth more than the pay.</RelCText></RelComment>
<RelComment RELC_ID="S24_C5" RELC_USERID="U64" RELC_RELEVANCE2RELQ="Bad"><RelCText>With the fees we pay the international schools, every teacher should be arriving by helicopter.</RelCText></RelComment>
<RelComment RELC_ID="S24_C6" RELC_USERID="U33" RELC_RELEVANCE2RELQ="Good"><RelCText>Around 3k, housing yes.</RelCText></RelComment>
<RelComment RELC_ID="S24_C7" RELC_USERID="U117" RELC_RELEVANCE2RELQ="Bad"><RelCText>My offer is 2300 without. Hmm.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S25">
<RelQuestion RELQ_ID="S25" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U23"><RelQSubject>Extending a visit visa</RelQSubject><RelQBody>My mother is here on a 30 day visit visa. Can it be extended without her leaving the country?</RelQBody></RelQuestion>
<RelComment RELC_ID="S25_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>It can be extended twice, 30 days each time, without leaving. Apply online before it expires, $45.</RelCText></RelComment>
<RelComment RELC_ID="S25_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>yes, did it for my dad in march, all online</RelCText></RelComment>
<RelComment RELC_ID="S25_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>Is it your mother or mother in law? The answer depends on that :D</RelCText></RelComment>
<RelComment RELC_ID="S25_C4" RELC_USERID="U90" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Overstay fine is $10 per day so don't leave it late.</RelCText></RelComment>
<RelComment RELC_ID="S25_C5" RELC_USERID="U23" RELC_RELEVANCE2RELQ="Bad"><RelCText>Great, she will be so happy</RelCText></RelComment>
<RelComment RELC_ID="S25_C6" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Good"><RelCText>You can also extend the visa at the immigration office, bring her passport and return ticket.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S26">
<RelQuestion RELQ_ID="S26" RELQ_CATEGORY="Jobs" RELQ_USERID="U120"><RelQSubject>End of service payment</RelQSubject><RelQBody>Leaving after four years. How is the end of service bonus calculated, on basic or total salary?</RelQBody></RelQuestion>
<RelComment RELC_ID="S26_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>Three weeks of basic salary for each year, so twelve weeks for you. Unused leave is paid on top.</RelCText></RelComment>
<RelComment RELC_ID="S26_C2" RELC_USERID="U50" RELC_RELEVANCE2RELQ="Good"><RelCText>basic only</RelCText></RelComment>
<RelComment RELC_ID="S26_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>it's calculated by HR throwing a dart</RelCText></RelComment>
<RelComment RELC_ID="S26_C4" RELC_USERID="U5" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Don't sign anything saying you've received it until you have.</RelCText></RelComment>
<RelComment RELC_ID="S26_C5" RELC_USERID="U73" RELC_RELEVANCE2RELQ="Bad"><RelCText>Spend a bit of it on something silly. I put all mine into a sensible fund after my last job and I couldn't even tell you what it's called.</RelCText></RelComment>
<RelComment RELC_ID="S26_C6" RELC_USERID="U90" RELC_RELEVANCE2RELQ="Good"><RelCText>There's a calculator at http://example.com/labour/gratuity, it matched my payout exactly.</RelCText></RelComment>
<RelComment RELC_ID="S26_C7" RELC_USERID="U120" RELC_RELEVANCE2RELQ="Bad"><RelCText>thanks a lot</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S27">
<RelQuestion RELQ_ID="S27" RELQ_CATEGORY="Jobs" RELQ_USERID="U41"><RelQSubject>Nursing jobs</RelQSubject><RelQBody>I'm a registered nurse with six years in ICU. How do I get licensed and which hospitals are hiring?</RelQBody></RelQuestion>
<RelComment RELC_ID="S27_C1" RELC_USERID="U143" RELC_RELEVANCE2RELQ="Bad"><RelCText>i need job also any job</RelCText></RelComment>
<RelComment RELC_ID="S27_C2" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Register with the Health Council first: degree, good standing letter and a computer exam. City Hospital is hiring ICU nurses all year, apply on their site.</RelCText></RelComment>
<RelComment RELC_ID="S27_C3" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Nurses are heroes ❤</RelCText></RelComment>
<RelComment RELC_ID="S27_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>heard the private clinics pay less than public</RelCText></RelComment>
<RelComment RELC_ID="S27_C5" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Good"><RelCText>The licence took me 3 months. Bayside Hospital pays the exam fee if they hire you.</RelCText></RelComment>
<RelComment RELC_ID="S27_C6" RELC_USERID="U41" RELC_RELEVANCE2RELQ="Bad"><RelCText>Very helpful, thank you both</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S28">
<RelQuestion RELQ_ID="S28" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U92"><RelQSubject>Tennis courts</RelQSubject><RelQBody>Where can I book a tennis court by the hour without joining an expensive club?</RelQBody></RelQuestion>
<RelComment RELC_ID="S28_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>anyone for tennis, what what</RelCText></RelComment>
<RelComment RELC_ID="S28_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Public courts in Heron Bay park, $6 an hour, book in the CityPay app.</RelCText></RelComment>
<RelComment RELC_ID="S28_C3" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>university courts after 5pm, $4</RelCText></RelComment>
<RelComment RELC_ID="S28_C4" RELC_USERID="U107" RELC_RELEVANCE2RELQ="Bad"><RelCText>Everyone has gone over to padel now, I can't find anybody who wants to play real tennis any more.</RelCText></RelComment>
<RelComment RELC_ID="S28_C5" RELC_USERID="U92" RELC_RELEVANCE2RELQ="Bad"><RelCText>Great. Also need a partner, I'm terrible</RelCText></RelComment>
<RelComment RELC_ID="S28_C6" RELC_USERID="U74" RELC_RELEVANCE2RELQ="Bad"><RelCText>I'm worse, message me</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S29">
<RelQuestion RELQ_ID="S29" RELQ_CATEGORY="Jobs" RELQ_USERID="U124"><RelQSubject>Unpaid overtime</RelQSubject><RelQBody>We do 55 hours a week and get nothing extra. What's the legal maximum and the overtime rate?</RelQBody></RelQuestion>
<RelComment RELC_ID="S29_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>44 hours. Anything above is paid at 125%, or 150% on your rest day.</RelCText></RelComment>
<RelComment RELC_ID="S29_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>55? part timer</RelCText></RelComment>
<RelComment RELC_ID="S29_C3" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Overtime is due after 44 hours unless you're a manager. Keep your own record, you can claim a year back at the labour office.</RelCText></RelComment>
<RelComment RELC_ID="S29_C4" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>That's why everyone in my company is called a manager, including the man who waters the plants.</RelCText></RelComment>
<RelComment RELC_ID="S29_C5" RELC_USERID="U118" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>complain as a group, it's safer</RelCText></RelComment>
<RelComment RELC_ID="S29_C6" RELC_USERID="U124" RELC_RELEVANCE2RELQ="Bad"><RelCText>starting a notebook today</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S30">
<RelQuestion RELQ_ID="S30" RELQ_CATEGORY="Travel" RELQ_USERID="U70"><RelQSubject>Cheap hotel for first two weeks</RelQSubject><RelQBody>Need somewhere clean and cheap to stay while I look for a flat. Under $50 a night if possible.</RelQBody></RelQuestion>
<RelComment RELC_ID="S30_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Seafarers Guesthouse in Saltmarket, $38 a night with breakfast. Clean and right by the tram.</RelCText></RelComment>
<RelComment RELC_ID="S30_C2" RELC_USERID="U146" RELC_RELEVANCE2RELQ="Bad"><RelCText>5 STAR LUXURY VILLAS from $900 per night &lt;b&gt;BOOK NOW&lt;/b&gt;</RelCText></RelComment>
<RelComment RELC_ID="S30_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>rope street aparthotel does 280 a week with a kitchen, stayed there when i arrived</RelCText></RelComment>
<RelComment RELC_ID="S30_C4" RELC_USERID="U6" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Your employer should really be covering the first month.</RelCText></RelComment>
<RelComment RELC_ID="S30_C5" RELC_USERID="U37" RELC_RELEVANCE2RELQ="Bad"><RelCText>two weeks to find a flat, optimist</RelCText></RelComment>
<RelComment RELC_ID="S30_C6" RELC_USERID="U76" RELC_RELEVANCE2RELQ="Good"><RelCText>The university rents out rooms in summer for $25 a night, basic but spotless.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S31">
<RelQuestion RELQ_ID="S31" RELQ_CATEGORY="Health" RELQ_USERID="U89"><RelQSubject>Giving birth: public or private</RelQSubject><RelQBody>Due in November. Is the public maternity hospital good or should we pay for private? What does delivery cost?</RelQBody></RelQuestion>
<RelComment RELC_ID="S31_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Congratulations!!!</RelCText></RelComment>
<RelComment RELC_ID="S31_C2" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Good"><RelCText>Had both mine at the public maternity hospital. Excellent midwives, shared room, nearly free with the health card. I'd go again.</RelCText></RelComment>
<RelComment RELC_ID="S31_C3" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Private delivery is about $4000. You get a nicer room, but complicated births are sent to the public hospital anyway.</RelCText></RelComment>
<RelComment RELC_ID="S31_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>check if your insurance has a waiting period for maternity</RelCText></RelComment>
<RelComment RELC_ID="S31_C5" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>sleep now. trust me</RelCText></RelComment>
<RelComment RELC_ID="S31_C6" RELC_USERID="U131" RELC_RELEVANCE2RELQ="Bad"><RelCText>For prams don't buy anything with small wheels, the cobbles in the old town destroy them. We went through two before getting a proper three wheeler.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S32">
<RelQuestion RELQ_ID="S32" RELQ_CATEGORY="Health" RELQ_USERID="U138"><RelQSubject>Physio for back pain</RelQSubject><RelQBody>Lower back has been killing me for a month. Can anyone recommend a physiotherapist? Do I need a referral?</RelQBody></RelQuestion>
<RelComment RELC_ID="S32_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>could be your mattress</RelCText></RelComment>
<RelComment RELC_ID="S32_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Westdock Sports Physio, $45 a session. No referral unless you're claiming on insurance.</RelCText></RelComment>
<RelComment RELC_ID="S32_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>welcome to being over 35</RelCText></RelComment>
<RelComment RELC_ID="S32_C4" RELC_USERID="U73" RELC_RELEVANCE2RELQ="Good"><RelCText>City Hospital physio department fixed my back. Needs a GP referral, three week wait.</RelCText></RelComment>
<RelComment RELC_ID="S32_C5" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Bad"><RelCText>My back went when I sneezed while putting on a sock. I told everyone at work it was a surfing injury.</RelCText></RelComment>
<RelComment RELC_ID="S32_C6" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>westdock physio +1</RelCText></RelComment>
<RelComment RELC_ID="S32_C7" RELC_USERID="U138" RELC_RELEVANCE2RELQ="Bad"><RelCText>cheers, booked</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S33">
<RelQuestion RELQ_ID="S33" RELQ_CATEGORY="Driving" RELQ_USERID="U67"><RelQSubject>Failed road test again</RelQSubject><RelQBody>Third fail, examiner didn't even say why. How soon can I retake the test and can I ask for a different examiner?</RelQBody></RelQuestion>
<RelComment RELC_ID="S33_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Don't give up, the best drivers pass fourth time!</RelCText></RelComment>
<RelComment RELC_ID="S33_C2" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>You can rebook after 14 days, $35. After three fails you may request a senior examiner at the front desk.</RelCText></RelComment>
<RelComment RELC_ID="S33_C3" RELC_USERID="U64" RELC_RELEVANCE2RELQ="Good"><RelCText>two weeks</RelCText></RelComment>
<RelComment RELC_ID="S33_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>they have a quota, everyone knows</RelCText></RelComment>
<RelComment RELC_ID="S33_C5" RELC_USERID="U46" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Exaggerate your mirror checks.</RelCText></RelComment>
<RelComment RELC_ID="S33_C6" RELC_USERID="U107" RELC_RELEVANCE2RELQ="Bad"><RelCText>The examiner on my road test was on the phone to his mother the whole time, and I think I passed because she had good news.</RelCText></RelComment>
<RelComment RELC_ID="S33_C7" RELC_USERID="U67" RELC_RELEVANCE2RELQ="Good"><RelCText>Asked today: yes you can change examiner, and the reasons for the fail are printed on request at window 4.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S34">
<RelQuestion RELQ_ID="S34" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U91"><RelQSubject>Cost of renewing kids' permits</RelQSubject><RelQBody>How much does it cost to renew a residence permit for a child? I have three to do this year.</RelQBody></RelQuestion>
<RelComment RELC_ID="S34_C1" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>The fee is $60 per child, half the adult cost.</RelCText></RelComment>
<RelComment RELC_ID="S34_C2" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>60 each. bring the passport and a school letter to the immigration office, kids don't need to come</RelCText></RelComment>
<RelComment RELC_ID="S34_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>Do they do three for the price of two</RelCText></RelComment>
<RelComment RELC_ID="S34_C4" RELC_USERID="U121" RELC_RELEVANCE2RELQ="Bad"><RelCText>Everything about children costs money. I added up shoes alone last year and had to go and lie down for a bit.</RelCText></RelComment>
<RelComment RELC_ID="S34_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>there was a discount for paying several years at once, no idea if still</RelCText></RelComment>
<RelComment RELC_ID="S34_C6" RELC_USERID="U91" RELC_RELEVANCE2RELQ="Good"><RelCText>Done today: $60 each to renew, plus $5 if you want the card delivered.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S35">
<RelQuestion RELQ_ID="S35" RELQ_CATEGORY="Pets" RELQ_USERID="U43"><RelQSubject>Cheap cat litter and food in bulk</RelQSubject><RelQBody>Three cats are eating me out of house and home. Who sells big bags at a sensible price?</RelQBody></RelQuestion>
<RelComment RELC_ID="S35_C1" RELC_USERID="U101" RELC_RELEVANCE2RELQ="Good"><RelCText>Farm supply store on Quarry Road, 15kg of cat food for $38.</RelCText></RelComment>
<RelComment RELC_ID="S35_C2" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Good"><RelCText>Order at http://example.com/petdepot, free delivery over $50 and litter is half the supermarket price.</RelCText></RelComment>
<RelComment RELC_ID="S35_C3" RELC_USERID="U107" RELC_RELEVANCE2RELQ="Bad"><RelCText>Mine will only eat the most expensive brand, and only until I buy a big bag of it, then he goes off it overnight.</RelCText></RelComment>
<RelComment RELC_ID="S35_C4" RELC_USERID="U9" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Very cheap food can mean vet bills later.</RelCText></RelComment>
<RelComment RELC_ID="S35_C5" RELC_USERID="U113" RELC_RELEVANCE2RELQ="Good"><RelCText>quarry road</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S36">
<RelQuestion RELQ_ID="S36" RELQ_CATEGORY="Pets" RELQ_USERID="U36"><RelQSubject>Ticks on my dog</RelQSubject><RelQBody>Pulled five ticks off her after a walk in the dunes. What's the best prevention?</RelQBody></RelQuestion>
<RelComment RELC_ID="S36_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>Monthly chewable tablet from the vet, $15. Works much better than collars.</RelCText></RelComment>
<RelComment RELC_ID="S36_C2" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Good"><RelCText>tablets</RelCText></RelComment>
<RelComment RELC_ID="S36_C3" RELC_USERID="U66" RELC_RELEVANCE2RELQ="Bad"><RelCText>The dunes are lovely at this time of year though, we saw a fox up there last week and my dog pretended not to notice.</RelCText></RelComment>
<RelComment RELC_ID="S36_C4" RELC_USERID="U47" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Watch for fever over the next couple of weeks.</RelCText></RelComment>
<RelComment RELC_ID="S36_C5" RELC_USERID="U110" RELC_RELEVANCE2RELQ="Good"><RelCText>We use spot on drops every four weeks and keep out of the long grass, no ticks since.</RelCText></RelComment>
<RelComment RELC_ID="S36_C6" RELC_USERID="U36" RELC_RELEVANCE2RELQ="Bad"><RelCText>vet tomorrow then</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S37">
<RelQuestion RELQ_ID="S37" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U86"><RelQSubject>Cooking gas refill</RelQSubject><RelQBody>Gas cylinder ran out halfway through dinner. Where do I get it refilled and how much?</RelQBody></RelQuestion>
<RelComment RELC_ID="S37_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>salad tonight</RelCText></RelComment>
<RelComment RELC_ID="S37_C2" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>Swap the empty at any petrol station, $11.</RelCText></RelComment>
<RelComment RELC_ID="S37_C3" RELC_USERID="U32" RELC_RELEVANCE2RELQ="Good"><RelCText>Ring the number painted on the cylinder, they deliver in an hour for $13.</RelCText></RelComment>
<RelComment RELC_ID="S37_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>always happens when you have guests</RelCText></RelComment>
<RelComment RELC_ID="S37_C5" RELC_USERID="U13" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Worth keeping a spare.</RelCText></RelComment>
<RelComment RELC_ID="S37_C6" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>The corner shop had them too, $12, and the boy carried it up.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S38">
<RelQuestion RELQ_ID="S38" RELQ_CATEGORY="Housing" RELQ_USERID="U21"><RelQSubject>Can foreigners buy an apartment</RelQSubject><RelQBody>Tired of paying rent. Are foreigners allowed to buy property, and in which areas?</RelQBody></RelQuestion>
<RelComment RELC_ID="S38_C1" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>Prices will crash next year, mark my words. I have been saying so since 2015 and one day I'll be right.</RelCText></RelComment>
<RelComment RELC_ID="S38_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Foreigners can buy freehold in Heron Bay and Westdock only. Elsewhere it's a 99 year lease.</RelCText></RelComment>
<RelComment RELC_ID="S38_C3" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, we bought in Westdock. Add 4% for registration fees.</RelCText></RelComment>
<RelComment RELC_ID="S38_C4" RELC_USERID="U146" RELC_RELEVANCE2RELQ="Bad"><RelCText>Own your dream apartment today, foreigners welcome, limited units!!!</RelCText></RelComment>
<RelComment RELC_ID="S38_C5" RELC_USERID="U6" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Service charges are steep in the towers.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S39">
<RelQuestion RELQ_ID="S39" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U90"><RelQSubject>Best mobile data plan</RelQSubject><RelQBody>I use about 30GB a month and hardly call. Which plan is the best value?</RelQBody></RelQuestion>
<RelComment RELC_ID="S39_C1" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Wavo Data Max, 40GB for $18 a month, prepaid.</RelCText></RelComment>
<RelComment RELC_ID="S39_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>30gb?? go outside</RelCText></RelComment>
<RelComment RELC_ID="S39_C3" RELC_USERID="U138" RELC_RELEVANCE2RELQ="Good"><RelCText>tidecom has unlimited for 30 but wavo is enough for you</RelCText></RelComment>
<RelComment RELC_ID="S39_C4" RELC_USERID="U85" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Coverage matters if you leave the city much.</RelCText></RelComment>
<RelComment RELC_ID="S39_C5" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>I use my mobile to call people and the battery lasts nine days. You should all try it some month.</RelCText></RelComment>
<RelComment RELC_ID="S39_C6" RELC_USERID="U149" RELC_RELEVANCE2RELQ="Good"><RelCText>Wavo 40GB</RelCText></RelComment>
<RelComment RELC_ID="S39_C7" RELC_USERID="U90" RELC_RELEVANCE2RELQ="Bad"><RelCText>going with wavo, ty</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S40">
<RelQuestion RELQ_ID="S40" RELQ_CATEGORY="Schools" RELQ_USERID="U116"><RelQSubject>British or IB curriculum</RelQSubject><RelQBody>We'll probably move country again in three or four years. Which curriculum transfers more easily for a teenager?</RelQBody></RelQuestion>
<RelComment RELC_ID="S40_C1" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>IB. It's the same everywhere and universities all know it. Just never move during the final two years.</RelCText></RelComment>
<RelComment RELC_ID="S40_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>teenagers don't transfer easily under any system</RelCText></RelComment>
<RelComment RELC_ID="S40_C3" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>We moved twice on the British curriculum with no gaps. There are simply more of those schools, and they cost less.</RelCText></RelComment>
<RelComment RELC_ID="S40_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>depends where you're going next</RelCText></RelComment>
<RelComment RELC_ID="S40_C5" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>What matters most is that they eat breakfast and get enough sleep. Take the phone away at ten and you'll see the difference in a month.</RelCText></RelComment>
<RelComment RELC_ID="S40_C6" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Bad"><RelCText>Leaning IB, thanks</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S41">
<RelQuestion RELQ_ID="S41" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U93"><RelQSubject>Medical test for residence</RelQSubject><RelQBody>HR says I need a medical before the permit is issued. What do they test and where do I go?</RelQBody></RelQuestion>
<RelComment RELC_ID="S41_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>they check you have a pulse and a wallet</RelCText></RelComment>
<RelComment RELC_ID="S41_C2" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Blood test and chest x-ray at the Medical Commission on Airport Road. Results go straight to immigration in three days.</RelCText></RelComment>
<RelComment RELC_ID="S41_C3" RELC_USERID="U22" RELC_RELEVANCE2RELQ="Good"><RelCText>just blood and xray</RelCText></RelComment>
<RelComment RELC_ID="S41_C4" RELC_USERID="U93" RELC_RELEVANCE2RELQ="Bad"><RelCText>I faint at needles, great</RelCText></RelComment>
<RelComment RELC_ID="S41_C5" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>A big guy in front of me fainted and took the water cooler down with him. Best morning I've had in this city.</RelCText></RelComment>
<RelComment RELC_ID="S41_C6" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Airport Road centre. Bring your passport and $25, no fasting needed.</RelCText></RelComment>
<RelComment RELC_ID="S41_C7" RELC_USERID="U52" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>mornings are less busy</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S42">
<RelQuestion RELQ_ID="S42" RELQ_CATEGORY="Health" RELQ_USERID="U150"><RelQSubject>Child vaccination schedule</RelQSubject><RelQBody>Baby had her first shots back home. Where do we continue the vaccinations and is the schedule the same?</RelQBody></RelQuestion>
<RelComment RELC_ID="S42_C1" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Well baby clinic at your health centre, free. Bring her record and the nurse maps it to the local schedule.</RelCText></RelComment>
<RelComment RELC_ID="S42_C2" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Nearly the same, they add hepatitis A at one year.</RelCText></RelComment>
<RelComment RELC_ID="S42_C3" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Bad"><RelCText>I cried more than the baby did at the first ones, the nurse gave me the sticker.</RelCText></RelComment>
<RelComment RELC_ID="S42_C4" RELC_USERID="U89" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>private clinics have shorter waits</RelCText></RelComment>
<RelComment RELC_ID="S42_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>how old?</RelCText></RelComment>
<RelComment RELC_ID="S42_C6" RELC_USERID="U150" RELC_RELEVANCE2RELQ="Bad"><RelCText>4 months</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S43">
<RelQuestion RELQ_ID="S43" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U62"><RelQSubject>Online shopping customs</RelQSubject><RelQBody>If I order clothes from abroad will I pay customs duty, and do parcels actually arrive?</RelQBody></RelQuestion>
<RelComment RELC_ID="S43_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>No duty under $150, 10% above that. Parcels take two weeks and you collect at the post office.</RelCText></RelComment>
<RelComment RELC_ID="S43_C2" RELC_USERID="U58" RELC_RELEVANCE2RELQ="Good"><RelCText>They arrive. Put your mobile number in the address.</RelCText></RelComment>
<RelComment RELC_ID="S43_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>my christmas present came at easter</RelCText></RelComment>
<RelComment RELC_ID="S43_C4" RELC_USERID="U112" RELC_RELEVANCE2RELQ="Bad"><RelCText>I order clothes from abroad all the time and they never look like the picture. The last dress would have fitted my cat.</RelCText></RelComment>
<RelComment RELC_ID="S43_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>couriers add their own handling fee</RelCText></RelComment>
<RelComment RELC_ID="S43_C6" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Good"><RelCText>split the order to stay under 150 and there's no customs</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S44">
<RelQuestion RELQ_ID="S44" RELQ_CATEGORY="Pets" RELQ_USERID="U42"><RelQSubject>Dog licence</RelQSubject><RelQBody>Neighbour says I must register my dog with the city. True? How much?</RelQBody></RelQuestion>
<RelComment RELC_ID="S44_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>does he have to pass a test</RelCText></RelComment>
<RelComment RELC_ID="S44_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>True. Register at city hall or any vet with the microchip number and rabies certificate, $20 a year.</RelCText></RelComment>
<RelComment RELC_ID="S44_C3" RELC_USERID="U47" RELC_RELEVANCE2RELQ="Good"><RelCText>yes 20 bucks, you get a tag</RelCText></RelComment>
<RelComment RELC_ID="S44_C4" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>There is always one neighbour who knows every rule in the city and has nothing else to do.</RelCText></RelComment>
<RelComment RELC_ID="S44_C5" RELC_USERID="U114" RELC_RELEVANCE2RELQ="Good"><RelCText>Do it, wardens check in the park and the fine is $150.</RelCText></RelComment>
<RelComment RELC_ID="S44_C6" RELC_USERID="U42" RELC_RELEVANCE2RELQ="Bad"><RelCText>Fair enough, will do</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S45">
<RelQuestion RELQ_ID="S45" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U2"><RelQSubject>Can I work on a spouse visa</RelQSubject><RelQBody>Here on my husband's visa and a shop offered me part time work. Is that legal or do I need my own permit?</RelQBody></RelQuestion>
<RelComment RELC_ID="S45_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Congrats! which shop?</RelCText></RelComment>
<RelComment RELC_ID="S45_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>You can stay on the spouse visa, but the employer has to get you a labour card before you start work. About $80 a year.</RelCText></RelComment>
<RelComment RELC_ID="S45_C3" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>When I first arrived I found that joining a walking group was the best way to fill the mornings. You meet lots of people and learn the streets at the same time, I really recommend it.</RelCText></RelComment>
<RelComment RELC_ID="S45_C4" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Legal with a labour card, illegal without.</RelCText></RelComment>
<RelComment RELC_ID="S45_C5" RELC_USERID="U118" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>ask the labour office, rules for part time changed recently</RelCText></RelComment>
<RelComment RELC_ID="S45_C6" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Good"><RelCText>I work part time on my husband's visa. The shop applied for the card and it came in two weeks.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S46">
<RelQuestion RELQ_ID="S46" RELQ_CATEGORY="Housing" RELQ_USERID="U133"><RelQSubject>Room in shared flat</RelQSubject><RelQBody>Student budget. How much is a room in a shared apartment and where are they advertised?</RelQBody></RelQuestion>
<RelComment RELC_ID="S46_C1" RELC_USERID="U143" RELC_RELEVANCE2RELQ="Bad"><RelCText>i have bed space ladies only no cooking no visitors no laughing</RelCText></RelComment>
<RelComment RELC_ID="S46_C2" RELC_USERID="U76" RELC_RELEVANCE2RELQ="Good"><RelCText>Rooms are $300 to $450 with bills. Check the university housing board.</RelCText></RelComment>
<RelComment RELC_ID="S46_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>around 350 near the campus, cheaper in westdock</RelCText></RelComment>
<RelComment RELC_ID="S46_C4" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>Shared a flat once with a man who labelled his eggs individually. I now live alone and will do until I die.</RelCText></RelComment>
<RelComment RELC_ID="S46_C5" RELC_USERID="U13" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>never pay before you've seen it</RelCText></RelComment>
<RelComment RELC_ID="S46_C6" RELC_USERID="U70" RELC_RELEVANCE2RELQ="Good"><RelCText>Found my room through the classifieds on this site, $380 in Saltmarket.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S47">
<RelQuestion RELQ_ID="S47" RELQ_CATEGORY="Driving" RELQ_USERID="U76"><RelQSubject>Who has priority on roundabouts</RelQSubject><RelQBody>Serious question. Do I give way to cars already on the roundabout or to those entering? I see both.</RelQBody></RelQuestion>
<RelComment RELC_ID="S47_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>the bigger car</RelCText></RelComment>
<RelComment RELC_ID="S47_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>whoever avoids eye contact</RelCText></RelComment>
<RelComment RELC_ID="S47_C3" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Cars already on the roundabout have priority, except at the old one by the clock tower where signs say otherwise.</RelCText></RelComment>
<RelComment RELC_ID="S47_C4" RELC_USERID="U60" RELC_RELEVANCE2RELQ="Good"><RelCText>Give way to those on it.</RelCText></RelComment>
<RelComment RELC_ID="S47_C5" RELC_USERID="U76" RELC_RELEVANCE2RELQ="Bad"><RelCText>so I was right and that bus was wrong</RelCText></RelComment>
<RelComment RELC_ID="S47_C6" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>By law the traffic on the roundabout goes first, and trams before everybody.</RelCText></RelComment>
<RelComment RELC_ID="S47_C7" RELC_USERID="U106" RELC_RELEVANCE2RELQ="Bad"><RelCText>I take a two mile detour every morning to avoid the big roundabout and I'm not ashamed.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S48">
<RelQuestion RELQ_ID="S48" RELQ_CATEGORY="Driving" RELQ_USERID="U64"><RelQSubject>Driving school recommendation</RelQSubject><RelQBody>Never driven before. Which driving school is good and how much is the full course?</RelQBody></RelQuestion>
<RelComment RELC_ID="S48_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Compass Driving School, $550 for 30 lessons including the test. English speaking instructors.</RelCText></RelComment>
<RelComment RELC_ID="S48_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>please tell us which days you'll be on the road</RelCText></RelComment>
<RelComment RELC_ID="S48_C3" RELC_USERID="U75" RELC_RELEVANCE2RELQ="Good"><RelCText>Passed first time with Compass.</RelCText></RelComment>
<RelComment RELC_ID="S48_C4" RELC_USERID="U46" RELC_RELEVANCE2RELQ="Good"><RelCText>Northgate Motor School is cheaper, $420, and has women instructors, but there's a two month wait.</RelCText></RelComment>
<RelComment RELC_ID="S48_C5" RELC_USERID="U17" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>learn manual or your licence is auto only</RelCText></RelComment>
<RelComment RELC_ID="S48_C6" RELC_USERID="U59" RELC_RELEVANCE2RELQ="Bad"><RelCText>My instructor used to eat sunflower seeds the entire lesson and only looked up to scream.</RelCText></RelComment>
<RelComment RELC_ID="S48_C7" RELC_USERID="U64" RELC_RELEVANCE2RELQ="Bad"><RelCText>😂 thanks all</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S49">
<RelQuestion RELQ_ID="S49" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U87"><RelQSubject>Running club</RelQSubject><RelQBody>Training for the half marathon and bored of running alone. Any clubs for a slowish runner?</RelQBody></RelQuestion>
<RelComment RELC_ID="S49_C1" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Runners, Tuesday 6:30pm from the clock tower. Free, with groups for every pace.</RelCText></RelComment>
<RelComment RELC_ID="S49_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>I only run when the tram is coming</RelCText></RelComment>
<RelComment RELC_ID="S49_C3" RELC_USERID="U73" RELC_RELEVANCE2RELQ="Good"><RelCText>saturday 5k on north beach, 8am, very friendly</RelCText></RelComment>
<RelComment RELC_ID="S49_C4" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Bad"><RelCText>Did the half marathon two years ago and was overtaken near the finish by a man dressed as a lobster.</RelCText></RelComment>
<RelComment RELC_ID="S49_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>the sports shop has a notice board</RelCText></RelComment>
<RelComment RELC_ID="S49_C6" RELC_USERID="U128" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Runners never leave anyone behind, I'm the proof.</RelCText></RelComment>
<RelComment RELC_ID="S49_C7" RELC_USERID="U87" RELC_RELEVANCE2RELQ="Bad"><RelCText>see you tuesday</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S50">
<RelQuestion RELQ_ID="S50" RELQ_CATEGORY="Travel" RELQ_USERID="U55"><RelQSubject>Child flying alone</RelQSubject><RelQBody>Can my 11 year old fly alone to her grandparents? How does it work and what does it cost?</RelQBody></RelQuestion>
<RelComment RELC_ID="S50_C1" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, book the unaccompanied minor service, about $70 each way. Staff stay with her until the named adult shows ID.</RelCText></RelComment>
<RelComment RELC_ID="S50_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>can I send mine too, any destination</RelCText></RelComment>
<RelComment RELC_ID="S50_C3" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>Direct flights only. Immigration also wants a consent letter signed by both parents.</RelCText></RelComment>
<RelComment RELC_ID="S50_C4" RELC_USERID="U72" RELC_RELEVANCE2RELQ="Bad"><RelCText>My best memories are of summers with my grandparents, she is a lucky girl and they'll spoil her rotten.</RelCText></RelComment>
<RelComment RELC_ID="S50_C5" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Ours does it every year, phone the airline as you can't book it online.</RelCText></RelComment>
<RelComment RELC_ID="S50_C6" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thank you, I'm more nervous than she is</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S51">
<RelQuestion RELQ_ID="S51" RELQ_CATEGORY="Housing" RELQ_USERID="U29"><RelQSubject>Best area for a family?</RelQSubject><RelQBody>Two kids, 4 and 7, office is in Westdock. Which area should we live in? Want somewhere quiet with a park.</RelQBody></RelQuestion>
<RelComment RELC_ID="S51_C1" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Heron Bay. Quiet, big park, lots of families and 15 minutes to Westdock.</RelCText></RelComment>
<RelComment RELC_ID="S51_C2" RELC_USERID="U16" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>What's the budget? The north side is generally calmer but costs more.</RelCText></RelComment>
<RelComment RELC_ID="S51_C3" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>We live in Kiln Hill with kids the same age and love it, playgrounds everywhere and cheaper than the seafront.</RelCText></RelComment>
<RelComment RELC_ID="S51_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>quiet and two kids, pick one</RelCText></RelComment>
<RelComment RELC_ID="S51_C5" RELC_USERID="U29" RELC_RELEVANCE2RELQ="Bad"><RelCText>will look at both this weekend :)</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S52">
<RelQuestion RELQ_ID="S52" RELQ_CATEGORY="Banking" RELQ_USERID="U45"><RelQSubject>Closing account before leaving</RelQSubject><RelQBody>Leaving for good in June. Do I have to close my bank account or can I keep it open from abroad?</RelQBody></RelQuestion>
<RelComment RELC_ID="S52_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Another one leaving :( this place is emptying out</RelCText></RelComment>
<RelComment RELC_ID="S52_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>a colleague left his open and got some kind of charges</RelCText></RelComment>
<RelComment RELC_ID="S52_C3" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>The current account is frozen once your permit is cancelled. Either close it in person or convert it to a non-resident savings account, minimum balance $1000.</RelCText></RelComment>
<RelComment RELC_ID="S52_C4" RELC_USERID="U79" RELC_RELEVANCE2RELQ="Good"><RelCText>Close it and ask for a clearance letter. Cancel the credit card 45 days before.</RelCText></RelComment>
<RelComment RELC_ID="S52_C5" RELC_USERID="U104" RELC_RELEVANCE2RELQ="Bad"><RelCText>how long were you here?</RelCText></RelComment>
<RelComment RELC_ID="S52_C6" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Bad"><RelCText>Nine years!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S53">
<RelQuestion RELQ_ID="S53" RELQ_CATEGORY="Driving" RELQ_USERID="U56"><RelQSubject>Honest mechanic?</RelQSubject><RelQBody>Dealer wants $900 for brakes and a service. Can anyone recommend a reliable garage?</RelQBody></RelQuestion>
<RelComment RELC_ID="S53_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>honest mechanic, lives next door to the unicorn</RelCText></RelComment>
<RelComment RELC_ID="S53_C2" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>Dockside Motors, street 14 in Westdock. Did my brakes and full service for $320 and showed me the old parts.</RelCText></RelComment>
<RelComment RELC_ID="S53_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>+1 dockside</RelCText></RelComment>
<RelComment RELC_ID="S53_C4" RELC_USERID="U106" RELC_RELEVANCE2RELQ="Bad"><RelCText>what car is it?</RelCText></RelComment>
<RelComment RELC_ID="S53_C5" RELC_USERID="U37" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>an outside garage may void your warranty, check first</RelCText></RelComment>
<RelComment RELC_ID="S53_C6" RELC_USERID="U56" RELC_RELEVANCE2RELQ="Bad"><RelCText>warranty ended last year</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S54">
<RelQuestion RELQ_ID="S54" RELQ_CATEGORY="Schools" RELQ_USERID="U101"><RelQSubject>Where to buy uniforms</RelQSubject><RelQBody>School shop wants $35 for one polo shirt. Anywhere cheaper to get the uniform?</RelQBody></RelQuestion>
<RelComment RELC_ID="S54_C1" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Buy plain polos at Brinmart for $5 and get the badge sewn on at any tailor.</RelCText></RelComment>
<RelComment RELC_ID="S54_C2" RELC_USERID="U75" RELC_RELEVANCE2RELQ="Good"><RelCText>parents association second hand sale, last saturday of august</RelCText></RelComment>
<RelComment RELC_ID="S54_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>is it woven from gold</RelCText></RelComment>
<RelComment RELC_ID="S54_C4" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Bad"><RelCText>And they lose the jumper in the first week anyway. Put name labels on absolutely everything, including the child.</RelCText></RelComment>
<RelComment RELC_ID="S54_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>tailors on Rope Street copy the whole uniform for half</RelCText></RelComment>
<RelComment RELC_ID="S54_C6" RELC_USERID="U101" RELC_RELEVANCE2RELQ="Bad"><RelCText>genius, thanks</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S55">
<RelQuestion RELQ_ID="S55" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U95"><RelQSubject>Will my phone work here</RelQSubject><RelQBody>Bringing an unlocked phone from overseas. Will it work on local networks or do I have to register it?</RelQBody></RelQuestion>
<RelComment RELC_ID="S55_C1" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Any unlocked phone works. Register the IMEI online within 60 days, it's free.</RelCText></RelComment>
<RelComment RELC_ID="S55_C2" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Good"><RelCText>works fine</RelCText></RelComment>
<RelComment RELC_ID="S55_C3" RELC_USERID="U139" RELC_RELEVANCE2RELQ="Bad"><RelCText>Get a thick case before you come, the cobbles here have killed more phones than the sea has.</RelCText></RelComment>
<RelComment RELC_ID="S55_C4" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, but it gets blocked after two months if you forget to register. The shop does it when you buy the SIM.</RelCText></RelComment>
<RelComment RELC_ID="S55_C5" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>Good to know, thanks</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S56">
<RelQuestion RELQ_ID="S56" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U22"><RelQSubject>lost my residence card!!</RelQSubject><RelQBody>wallet fell out somewhere on the tram and my permit card was in it. how do i get a replacement?</RelQBody></RelQuestion>
<RelComment RELC_ID="S56_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Oh no. Which line?</RelCText></RelComment>
<RelComment RELC_ID="S56_C2" RELC_USERID="U22" RELC_RELEVANCE2RELQ="Bad"><RelCText>number 3, around 6pm</RelCText></RelComment>
<RelComment RELC_ID="S56_C3" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Get a police report first, then take it with your passport to the immigration office. Replacement card costs $60 and takes a week.</RelCText></RelComment>
<RelComment RELC_ID="S56_C4" RELC_USERID="U33" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>try tram lost property before you pay for anything</RelCText></RelComment>
<RelComment RELC_ID="S56_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>I have lost three umbrellas on that tram and not one of them ever came back. People here will take anything that is not bolted down.</RelCText></RelComment>
<RelComment RELC_ID="S56_C6" RELC_USERID="U81" RELC_RELEVANCE2RELQ="Good"><RelCText>police report + 2 photos + passport, counter 6 at immigration</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S57">
<RelQuestion RELQ_ID="S57" RELQ_CATEGORY="Housing" RELQ_USERID="U32"><RelQSubject>need plumber urgent</RelQSubject><RelQBody>kitchen sink is leaking all over the floor and its sunday. anyone know a plumber who comes on weekends??</RelQBody></RelQuestion>
<RelComment RELC_ID="S57_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Shut the valve under the sink first so it stops getting worse.</RelCText></RelComment>
<RelComment RELC_ID="S57_C2" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>Anchor Plumbing works weekends, $50 call out. They fixed our leak within the hour.</RelCText></RelComment>
<RelComment RELC_ID="S57_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>free indoor pool 🏊</RelCText></RelComment>
<RelComment RELC_ID="S57_C4" RELC_USERID="U126" RELC_RELEVANCE2RELQ="Bad"><RelCText>I need an electrician, any names?</RelCText></RelComment>
<RelComment RELC_ID="S57_C5" RELC_USERID="U32" RELC_RELEVANCE2RELQ="Good"><RelCText>Sorted. For anyone else: the building watchman has a list of emergency plumbers, one came in 20 min and charged $40.</RelCText></RelComment>
<RelComment RELC_ID="S57_C6" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>glad it's fixed</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S58">
<RelQuestion RELQ_ID="S58" RELQ_CATEGORY="Jobs" RELQ_USERID="U122"><RelQSubject>Where to look for jobs</RelQSubject><RelQBody>Accountant, just arrived with my husband. Which job sites or agencies actually get replies?</RelQBody></RelQuestion>
<RelComment RELC_ID="S58_C1" RELC_USERID="U143" RELC_RELEVANCE2RELQ="Bad"><RelCText>me too accountant pls tell me also</RelCText></RelComment>
<RelComment RELC_ID="S58_C2" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>AverinJobs is the main site, and Compass Recruitment handles most finance roles. Say you already have residence.</RelCText></RelComment>
<RelComment RELC_ID="S58_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>it's all who you know here</RelCText></RelComment>
<RelComment RELC_ID="S58_C4" RELC_USERID="U68" RELC_RELEVANCE2RELQ="Good"><RelCText>I got my accounts job by walking CVs round the shipping firms in Westdock. Three interviews in a week.</RelCText></RelComment>
<RelComment RELC_ID="S58_C5" RELC_USERID="U141" RELC_RELEVANCE2RELQ="Bad"><RelCText>No need for job sites or agencies, be your own boss with SeaCoin</RelCText></RelComment>
<RelComment RELC_ID="S58_C6" RELC_USERID="U39" RELC_RELEVANCE2RELQ="Good"><RelCText>the chamber of commerce breakfast, first tuesday, people hire there</RelCText></RelComment>
<RelComment RELC_ID="S58_C7" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Welcome! Hope you're settling in well and that the boxes are nearly unpacked.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S59">
<RelQuestion RELQ_ID="S59" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U115"><RelQSubject>Visa for newborn</RelQSubject><RelQBody>Our baby was born here last week. How long do we have to get her a residence permit and what's the order of things?</RelQBody></RelQuestion>
<RelComment RELC_ID="S59_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Congratulations!! What a lovely bit of news for a Monday 🎉</RelCText></RelComment>
<RelComment RELC_ID="S59_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>one week old and already has paperwork</RelCText></RelComment>
<RelComment RELC_ID="S59_C3" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Birth certificate from the hospital, then passport from your embassy, then residence permit at immigration. You have 90 days.</RelCText></RelComment>
<RelComment RELC_ID="S59_C4" RELC_USERID="U89" RELC_RELEVANCE2RELQ="Good"><RelCText>90 days, after that there's a fine</RelCText></RelComment>
<RelComment RELC_ID="S59_C5" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Bad"><RelCText>Good luck getting a passport photo of a newborn with eyes open and mouth closed, we needed forty tries and a squeaky toy.</RelCText></RelComment>
<RelComment RELC_ID="S59_C6" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>If the passport is late, bring the embassy receipt to the immigration office and they extend the deadline for free.</RelCText></RelComment>
<RelComment RELC_ID="S59_C7" RELC_USERID="U115" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thanks everyone, back to not sleeping</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S60">
<RelQuestion RELQ_ID="S60" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U133"><RelQSubject>Returning a faulty kettle</RelQSubject><RelQBody>Bought a kettle nine days ago and it's dead. The shop says no refunds. What are my rights?</RelQBody></RelQuestion>
<RelComment RELC_ID="S60_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>nothing is made to last anymore</RelCText></RelComment>
<RelComment RELC_ID="S60_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Faulty goods must be refunded or replaced within 14 days whatever the shop says. Take the receipt and mention the consumer office.</RelCText></RelComment>
<RelComment RELC_ID="S60_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>Nine days old and no more tea, a tragedy</RelCText></RelComment>
<RelComment RELC_ID="S60_C4" RELC_USERID="U42" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>did you try the manufacturer? might have a warranty</RelCText></RelComment>
<RelComment RELC_ID="S60_C5" RELC_USERID="U133" RELC_RELEVANCE2RELQ="Good"><RelCText>Went back with the consumer office complaint form filled in and got a full refund on the spot. So yes, 14 days, insist.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S61">
<RelQuestion RELQ_ID="S61" RELQ_CATEGORY="Housing" RELQ_USERID="U134"><RelQSubject>Cockroaches!!</RelQSubject><RelQBody>Just moved in and the kitchen is full of small brown cockroaches at night. What actually kills them?</RelQBody></RelQuestion>
<RelComment RELC_ID="S61_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>fire</RelCText></RelComment>
<RelComment RELC_ID="S61_C2" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>Gel bait. Dots in the hinges and behind the fridge, they're gone in two weeks. Sprays just scatter them.</RelCText></RelComment>
<RelComment RELC_ID="S61_C3" RELC_USERID="U30" RELC_RELEVANCE2RELQ="Good"><RelCText>boric acid</RelCText></RelComment>
<RelComment RELC_ID="S61_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>they were there first, technically you are the pest</RelCText></RelComment>
<RelComment RELC_ID="S61_C5" RELC_USERID="U92" RELC_RELEVANCE2RELQ="Good"><RelCText>Pest control treated our kitchen for $45 with a six month guarantee. Cover the floor drains too.</RelCText></RelComment>
<RelComment RELC_ID="S61_C6" RELC_USERID="U111" RELC_RELEVANCE2RELQ="Bad"><RelCText>I read that they can live for a week without a head, which also describes my manager.</RelCText></RelComment>
<RelComment RELC_ID="S61_C7" RELC_USERID="U134" RELC_RELEVANCE2RELQ="Bad"><RelCText>bought the gel, war begins tonight</RelCText></RelComment>
<RelComment RELC_ID="S61_C8" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>The gel worked for us too, just don't wipe it off.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S62">
<RelQuestion RELQ_ID="S62" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U89"><RelQSubject>Films in English</RelQSubject><RelQBody>Do cinemas show films in the original language or is everything dubbed?</RelQBody></RelQuestion>
<RelComment RELC_ID="S62_C1" RELC_USERID="U15" RELC_RELEVANCE2RELQ="Good"><RelCText>Original with subtitles, except cartoons.</RelCText></RelComment>
<RelComment RELC_ID="S62_C2" RELC_USERID="U69" RELC_RELEVANCE2RELQ="Good"><RelCText>Pier Mall cinema marks them OV on the listing. $8, half price Mondays.</RelCText></RelComment>
<RelComment RELC_ID="S62_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>doesnt matter, everyone talks through it anyway</RelCText></RelComment>
<RelComment RELC_ID="S62_C4" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>You haven't lived until you've seen a tough action hero dubbed by a man who sounds like a nervous dentist.</RelCText></RelComment>
<RelComment RELC_ID="S62_C5" RELC_USERID="U83" RELC_RELEVANCE2RELQ="Good"><RelCText>The Rex in Old Harbour only shows original versions.</RelCText></RelComment>
<RelComment RELC_ID="S62_C6" RELC_USERID="U44" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>take a cardigan</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S63">
<RelQuestion RELQ_ID="S63" RELQ_CATEGORY="Driving" RELQ_USERID="U69"><RelQSubject>Car towed</RelQSubject><RelQBody>Came out of the cinema and my car is gone, I think it was towed. Where do they take it and how do I get it back?</RelQBody></RelQuestion>
<RelComment RELC_ID="S63_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>City pound in Westdock, behind the grain silos. Bring your licence and registration, $80 plus the parking fine.</RelCText></RelComment>
<RelComment RELC_ID="S63_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>was the film good at least</RelCText></RelComment>
<RelComment RELC_ID="S63_C3" RELC_USERID="U49" RELC_RELEVANCE2RELQ="Good"><RelCText>text your plate to the traffic department and it replies with which pound. open 24h</RelCText></RelComment>
<RelComment RELC_ID="S63_C4" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>They tow anything outside the cinema in five minutes but the abandoned car on my street has been there so long there's a tree growing through it.</RelCText></RelComment>
<RelComment RELC_ID="S63_C5" RELC_USERID="U54" RELC_RELEVANCE2RELQ="Good"><RelCText>westdock pound, cards only</RelCText></RelComment>
<RelComment RELC_ID="S63_C6" RELC_USERID="U69" RELC_RELEVANCE2RELQ="Bad"><RelCText>got it. most expensive movie ever</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S64">
<RelQuestion RELQ_ID="S64" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U93"><RelQSubject>Huge roaming bill</RelQSubject><RelQBody>Came back from a week abroad to a $640 phone bill. Any way to get it reduced?</RelQBody></RelQuestion>
<RelComment RELC_ID="S64_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>ouch. hope the videos were good</RelCText></RelComment>
<RelComment RELC_ID="S64_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>They must text you a warning at $100. If they didn't, dispute the bill in writing and then go to the telecom regulator.</RelCText></RelComment>
<RelComment RELC_ID="S64_C3" RELC_USERID="U150" RELC_RELEVANCE2RELQ="Good"><RelCText>Ask them to backdate a roaming package. Tidecom cut mine from 500 to 60.</RelCText></RelComment>
<RelComment RELC_ID="S64_C4" RELC_USERID="U53" RELC_RELEVANCE2RELQ="Bad"><RelCText>Next time you're abroad leave the phone in the hotel safe. I did that for a week and came back a new man, read three books.</RelCText></RelComment>
<RelComment RELC_ID="S64_C5" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>check which app used it all</RelCText></RelComment>
<RelComment RELC_ID="S64_C6" RELC_USERID="U93" RELC_RELEVANCE2RELQ="Good"><RelCText>Went to the shop and asked for the supervisor, they reduced it to $120 as a first time thing. Worth asking.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S65">
<RelQuestion RELQ_ID="S65" RELQ_CATEGORY="Housing" RELQ_USERID="U129"><RelQSubject>Noisy neighbours</RelQSubject><RelQBody>Upstairs neighbours play music until 3am most nights. I've asked nicely twice. Who can I complain to?</RelQBody></RelQuestion>
<RelComment RELC_ID="S65_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>take up the drums, 6am sharp</RelCText></RelComment>
<RelComment RELC_ID="S65_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>earplugs</RelCText></RelComment>
<RelComment RELC_ID="S65_C3" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Quiet hours are 11 to 7. Call the municipal noise line while the music is on, second visit is a $200 fine.</RelCText></RelComment>
<RelComment RELC_ID="S65_C4" RELC_USERID="U34" RELC_RELEVANCE2RELQ="Good"><RelCText>Complain to the building manager in writing, with recordings. Ours got a warning from their landlord and it stopped.</RelCText></RelComment>
<RelComment RELC_ID="S65_C5" RELC_USERID="U84" RELC_RELEVANCE2RELQ="Bad"><RelCText>My upstairs neighbours seem to move all their furniture every night and then drop a single marble. What are they doing up there?</RelCText></RelComment>
<RelComment RELC_ID="S65_C6" RELC_USERID="U129" RELC_RELEVANCE2RELQ="Bad"><RelCText>it's the same six songs as well</RelCText></RelComment>
<RelComment RELC_ID="S65_C7" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Police non emergency number, they do come.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S66">
<RelQuestion RELQ_ID="S66" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U135"><RelQSubject>Tidecom or Wavo for home internet</RelQSubject><RelQBody>Which provider is better for home internet? I work from home and need stable video calls.</RelQBody></RelQuestion>
<RelComment RELC_ID="S66_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>both rubbish, get a pigeon</RelCText></RelComment>
<RelComment RELC_ID="S66_C2" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Tidecom fibre. $45 a month for 200mb and my video calls never drop. Wavo slows down every evening.</RelCText></RelComment>
<RelComment RELC_ID="S66_C3" RELC_USERID="U8" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Check which one has cabled your building, often there's no choice.</RelCText></RelComment>
<RelComment RELC_ID="S66_C4" RELC_USERID="U85" RELC_RELEVANCE2RELQ="Good"><RelCText>had both, tidecom is far more stable</RelCText></RelComment>
<RelComment RELC_ID="S66_C5" RELC_USERID="U137" RELC_RELEVANCE2RELQ="Bad"><RelCText>Wish I could work from home, my boss thinks the internet is a fad</RelCText></RelComment>
<RelComment RELC_ID="S66_C6" RELC_USERID="U135" RELC_RELEVANCE2RELQ="Bad"><RelCText>Tidecom it is</RelCText></RelComment>
<RelComment RELC_ID="S66_C7" RELC_USERID="U147" RELC_RELEVANCE2RELQ="Good"><RelCText>Tidecom.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S67">
<RelQuestion RELQ_ID="S67" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U101"><RelQSubject>Diving course</RelQSubject><RelQBody>How much is a beginner scuba course and is there anything to see underwater?</RelQBody></RelQuestion>
<RelComment RELC_ID="S67_C1" RELC_USERID="U108" RELC_RELEVANCE2RELQ="Good"><RelCText>Gull Island Divers, $350 for open water over four days. Two wrecks, octopus, sometimes seals.</RelCText></RelComment>
<RelComment RELC_ID="S67_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>mostly shopping trolleys</RelCText></RelComment>
<RelComment RELC_ID="S67_C3" RELC_USERID="U85" RELC_RELEVANCE2RELQ="Good"><RelCText>Paid 320 in low season. Visibility is best in September.</RelCText></RelComment>
<RelComment RELC_ID="S67_C4" RELC_USERID="U96" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>You'll need a medical form if you have asthma.</RelCText></RelComment>
<RelComment RELC_ID="S67_C5" RELC_USERID="U117" RELC_RELEVANCE2RELQ="Bad"><RelCText>I tried scuba on my honeymoon and panicked in the hotel pool, so my wife saw the turtles and I saw the bar.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S68">
<RelQuestion RELQ_ID="S68" RELQ_CATEGORY="Banking" RELQ_USERID="U46"><RelQSubject>Personal loan as a newcomer</RelQSubject><RelQBody>Been here four months. Will any bank give me a small personal loan, about $3000?</RelQBody></RelQuestion>
<RelComment RELC_ID="S68_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Not yet. Banks want six months of salary in the account, then they lend at around 8%.</RelCText></RelComment>
<RelComment RELC_ID="S68_C2" RELC_USERID="U141" RELC_RELEVANCE2RELQ="Bad"><RelCText>Instant loan no checks no bank, only send small advance fee</RelCText></RelComment>
<RelComment RELC_ID="S68_C3" RELC_USERID="U50" RELC_RELEVANCE2RELQ="Good"><RelCText>Ask your employer for a salary advance instead, most do it interest free.</RelCText></RelComment>
<RelComment RELC_ID="S68_C4" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>Neither a borrower nor a lender be. I've watched so many people come here to save and leave owing more than they ever earned.</RelCText></RelComment>
<RelComment RELC_ID="S68_C5" RELC_USERID="U42" RELC_RELEVANCE2RELQ="Good"><RelCText>wait till month six</RelCText></RelComment>
<RelComment RELC_ID="S68_C6" RELC_USERID="U46" RELC_RELEVANCE2RELQ="Bad"><RelCText>two more months of noodles then</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S69">
<RelQuestion RELQ_ID="S69" RELQ_CATEGORY="Travel" RELQ_USERID="U51"><RelQSubject>Hiking trails</RelQSubject><RelQBody>Any marked walking trails near the city that I can reach without a car?</RelQBody></RelQuestion>
<RelComment RELC_ID="S69_C1" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>I hike to the fridge</RelCText></RelComment>
<RelComment RELC_ID="S69_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Cliff path from the last stop of tram 1 to Cape Tern. 12km, well marked, bus back.</RelCText></RelComment>
<RelComment RELC_ID="S69_C3" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Good"><RelCText>Bus 40 to the reservoir, three loops through the woods. Maps at http://example.com/trails</RelCText></RelComment>
<RelComment RELC_ID="S69_C4" RELC_USERID="U9" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Take more water than you think.</RelCText></RelComment>
<RelComment RELC_ID="S69_C5" RELC_USERID="U131" RELC_RELEVANCE2RELQ="Bad"><RelCText>Good boots are everything. Buy half a size up, wear them round the house for a week and never use cotton socks.</RelCText></RelComment>
<RelComment RELC_ID="S69_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>cliff path, stunning</RelCText></RelComment>
<RelComment RELC_ID="S69_C7" RELC_USERID="U51" RELC_RELEVANCE2RELQ="Bad"><RelCText>Did the cliffs, legs are dead, worth it</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S70">
<RelQuestion RELQ_ID="S70" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U74"><RelQSubject>Casual football</RelQSubject><RelQBody>Any five a side games that take new players? I'm 38 and slow.</RelQBody></RelQuestion>
<RelComment RELC_ID="S70_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>the national team could use you</RelCText></RelComment>
<RelComment RELC_ID="S70_C2" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>We play Wednesdays 8pm on the pitches behind the stadium, $5 each. All ages, just turn up.</RelCText></RelComment>
<RelComment RELC_ID="S70_C3" RELC_USERID="U74" RELC_RELEVANCE2RELQ="Bad"><RelCText>brilliant, boots or trainers?</RelCText></RelComment>
<RelComment RELC_ID="S70_C4" RELC_USERID="U48" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>trainers, it's astroturf</RelCText></RelComment>
<RelComment RELC_ID="S70_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>sunday morning game on north beach always needs players</RelCText></RelComment>
<RelComment RELC_ID="S70_C6" RELC_USERID="U107" RELC_RELEVANCE2RELQ="Bad"><RelCText>anyone for cricket?</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S71">
<RelQuestion RELQ_ID="S71" RELQ_CATEGORY="Travel" RELQ_USERID="U59"><RelQSubject>Ferry to Gull Island</RelQSubject><RelQBody>What time does the ferry leave on weekends and do I need to book tickets ahead?</RelQBody></RelQuestion>
<RelComment RELC_ID="S71_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Oh it's gorgeous there, you'll love it</RelCText></RelComment>
<RelComment RELC_ID="S71_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Weekend ferries leave pier 2 at 8, 10 and 1, last one back at 6. Tickets $12 return, no need to book unless you take a car.</RelCText></RelComment>
<RelComment RELC_ID="S71_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>i was sick the whole way</RelCText></RelComment>
<RelComment RELC_ID="S71_C4" RELC_USERID="U65" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>they cancel when it's windy</RelCText></RelComment>
<RelComment RELC_ID="S71_C5" RELC_USERID="U110" RELC_RELEVANCE2RELQ="Good"><RelCText>just turn up 20 min early and buy tickets at the pier, first boat is 8am</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S72">
<RelQuestion RELQ_ID="S72" RELQ_CATEGORY="Schools" RELQ_USERID="U113"><RelQSubject>Piano lessons for child</RelQSubject><RelQBody>Looking for a piano teacher for my 8 year old, ideally one who comes to the house in Heron Bay.</RelQBody></RelQuestion>
<RelComment RELC_ID="S72_C1" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>your neighbours thank you in advance</RelCText></RelComment>
<RelComment RELC_ID="S72_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>there's a music shop in the mall, they might know</RelCText></RelComment>
<RelComment RELC_ID="S72_C3" RELC_USERID="U29" RELC_RELEVANCE2RELQ="Bad"><RelCText>We're looking for violin if anyone knows. Also Heron Bay.</RelCText></RelComment>
<RelComment RELC_ID="S72_C4" RELC_USERID="U132" RELC_RELEVANCE2RELQ="Bad"><RelCText>I had piano lessons for nine years as a child and all I can play now is the first half of one carol.</RelCText></RelComment>
<RelComment RELC_ID="S72_C5" RELC_USERID="U113" RELC_RELEVANCE2RELQ="Bad"><RelCText>bump, anybody?</RelCText></RelComment>
<RelComment RELC_ID="S72_C6" RELC_USERID="U99" RELC_RELEVANCE2RELQ="Bad"><RelCText>I have a keyboard for sale, two keys missing</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S73">
<RelQuestion RELQ_ID="S73" RELQ_CATEGORY="Banking" RELQ_USERID="U43"><RelQSubject>Text asking for my PIN</RelQSubject><RelQBody>Got an SMS saying my account is frozen and I must confirm my PIN at a link. Is this really from the bank?</RelQBody></RelQuestion>
<RelComment RELC_ID="S73_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Scam. Delete it.</RelCText></RelComment>
<RelComment RELC_ID="S73_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>The bank never asks for your PIN by SMS. Don't open the link, and if you already did, call the number on your card now.</RelCText></RelComment>
<RelComment RELC_ID="S73_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>i got one too and i dont even have an account lol</RelCText></RelComment>
<RelComment RELC_ID="S73_C4" RELC_USERID="U43" RELC_RELEVANCE2RELQ="Bad"><RelCText>phew, nearly clicked</RelCText></RelComment>
<RelComment RELC_ID="S73_C5" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>please post the PIN here so we can check it for you</RelCText></RelComment>
<RelComment RELC_ID="S73_C6" RELC_USERID="U97" RELC_RELEVANCE2RELQ="Bad"><RelCText>Who has the time to write these things</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S74">
<RelQuestion RELQ_ID="S74" RELQ_CATEGORY="Jobs" RELQ_USERID="U136"><RelQSubject>Cleaner hourly rate</RelQSubject><RelQBody>What's a fair hourly wage for a cleaner once a week, and is it legal to hire directly?</RelQBody></RelQuestion>
<RelComment RELC_ID="S74_C1" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>$8 to $10 an hour plus tram fare.</RelCText></RelComment>
<RelComment RELC_ID="S74_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Direct is legal only if she has her own work permit. Otherwise use an agency, about $12 an hour.</RelCText></RelComment>
<RelComment RELC_ID="S74_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>I clean the whole flat before the cleaner comes so that she won't judge me</RelCText></RelComment>
<RelComment RELC_ID="S74_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>clean it yourself</RelCText></RelComment>
<RelComment RELC_ID="S74_C5" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>we pay 10, agency, 4 hour minimum</RelCText></RelComment>
<RelComment RELC_ID="S74_C6" RELC_USERID="U136" RELC_RELEVANCE2RELQ="Bad"><RelCText>Agency seems simplest, thanks</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S75">
<RelQuestion RELQ_ID="S75" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U73"><RelQSubject>Gym with a pool</RelQSubject><RelQBody>Looking for a gym with a proper swimming pool, not hotel prices. What do you pay for membership?</RelQBody></RelQuestion>
<RelComment RELC_ID="S75_C1" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Municipal sports centre in Northgate. Gym plus 50m pool, membership $30 a month.</RelCText></RelComment>
<RelComment RELC_ID="S75_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>there is a big free pool next to the city, bit salty</RelCText></RelComment>
<RelComment RELC_ID="S75_C3" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>I pay $55 at FitDock, 25m pool and never crowded</RelCText></RelComment>
<RelComment RELC_ID="S75_C4" RELC_USERID="U15" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>most places have offers in january</RelCText></RelComment>
<RelComment RELC_ID="S75_C5" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>I pay for a gym membership every month and I couldn't tell you where the building is</RelCText></RelComment>
<RelComment RELC_ID="S75_C6" RELC_USERID="U76" RELC_RELEVANCE2RELQ="Good"><RelCText>The university gym takes outsiders, $40 with the pool.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S76">
<RelQuestion RELQ_ID="S76" RELQ_CATEGORY="Housing" RELQ_USERID="U127"><RelQSubject>AC dripping inside</RelQSubject><RelQBody>Air conditioner is dripping water down the living room wall. Can I repair this myself or do I need a technician?</RelQBody></RelQuestion>
<RelComment RELC_ID="S76_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>put a plant under it</RelCText></RelComment>
<RelComment RELC_ID="S76_C2" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>Blocked drain pipe. Switch it off, wash the filters and blow through the little hose outside. Ten minute job.</RelCText></RelComment>
<RelComment RELC_ID="S76_C3" RELC_USERID="U32" RELC_RELEVANCE2RELQ="Good"><RelCText>Had the same, technician cleared the drain for $20.</RelCText></RelComment>
<RelComment RELC_ID="S76_C4" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Bad"><RelCText>The ideal temperature for sleeping is 19 degrees apparently, though my husband and I have been at war over the air conditioner remote for eleven years.</RelCText></RelComment>
<RelComment RELC_ID="S76_C5" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>clean the drain</RelCText></RelComment>
<RelComment RELC_ID="S76_C6" RELC_USERID="U127" RELC_RELEVANCE2RELQ="Bad"><RelCText>A dead gecko came out. Thanks, I think</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S77">
<RelQuestion RELQ_ID="S77" RELQ_CATEGORY="Pets" RELQ_USERID="U101"><RelQSubject>Bringing my cat</RelQSubject><RelQBody>Moving in April with my cat. What paperwork does she need and is there quarantine?</RelQBody></RelQuestion>
<RelComment RELC_ID="S77_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>No quarantine if she has a microchip, a rabies vaccine at least 30 days old and a health certificate. Apply for the import permit online, $40.</RelCText></RelComment>
<RelComment RELC_ID="S77_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>we have 10000 cats here already just take one</RelCText></RelComment>
<RelComment RELC_ID="S77_C3" RELC_USERID="U61" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>book the airline early, they only take two pets per cabin</RelCText></RelComment>
<RelComment RELC_ID="S77_C4" RELC_USERID="U101" RELC_RELEVANCE2RELQ="Bad"><RelCText>She is family, not leaving her!</RelCText></RelComment>
<RelComment RELC_ID="S77_C5" RELC_USERID="U113" RELC_RELEVANCE2RELQ="Good"><RelCText>brought two cats last year. chip, rabies, import permit, out of the airport in an hour</RelCText></RelComment>
<RelComment RELC_ID="S77_C6" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>pics please 🐱</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S78">
<RelQuestion RELQ_ID="S78" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U59"><RelQSubject>Tailor for a suit</RelQSubject><RelQBody>Can anyone recommend a tailor for a made to measure suit, and what should I pay?</RelQBody></RelQuestion>
<RelComment RELC_ID="S78_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Golden Needle on Rope Street. $180 with fabric, two fittings, ten days.</RelCText></RelComment>
<RelComment RELC_ID="S78_C2" RELC_USERID="U52" RELC_RELEVANCE2RELQ="Good"><RelCText>Buy the cloth at the covered market and any tailor upstairs will make it for $90.</RelCText></RelComment>
<RelComment RELC_ID="S78_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>wedding or court?</RelCText></RelComment>
<RelComment RELC_ID="S78_C4" RELC_USERID="U59" RELC_RELEVANCE2RELQ="Bad"><RelCText>wedding, not mine</RelCText></RelComment>
<RelComment RELC_ID="S78_C5" RELC_USERID="U68" RELC_RELEVANCE2RELQ="Bad"><RelCText>I had a suit made when I arrived and after two years of the food here it would need a second suit sewn onto it.</RelCText></RelComment>
<RelComment RELC_ID="S78_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>bring one that fits for them to copy</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S79">
<RelQuestion RELQ_ID="S79" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U110"><RelQSubject>Fishing from the pier</RelQSubject><RelQBody>Do I need a licence to fish off the pier, and what bait works?</RelQBody></RelQuestion>
<RelComment RELC_ID="S79_C1" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>No licence for a rod from shore. Use squid or prawn, at dusk.</RelCText></RelComment>
<RelComment RELC_ID="S79_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>the fish market is 50 metres away and has a 100% success rate</RelCText></RelComment>
<RelComment RELC_ID="S79_C3" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Good"><RelCText>not needed. bread for mullet, prawn for bream</RelCText></RelComment>
<RelComment RELC_ID="S79_C4" RELC_USERID="U5" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>There are minimum sizes.</RelCText></RelComment>
<RelComment RELC_ID="S79_C5" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>Twenty years ago you could fill a bucket off that pier in an hour. Now it's forty men and one worried fish.</RelCText></RelComment>
<RelComment RELC_ID="S79_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>only boats need a licence</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S80">
<RelQuestion RELQ_ID="S80" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U112"><RelQSubject>Phone stolen</RelQSubject><RelQBody>Phone was taken from my bag at the market. How do I block it and get my number back?</RelQBody></RelQuestion>
<RelComment RELC_ID="S80_C1" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Call your provider to block the SIM, then get a replacement with the same number at any shop, $5 with ID.</RelCText></RelComment>
<RelComment RELC_ID="S80_C2" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Horrible feeling, so sorry.</RelCText></RelComment>
<RelComment RELC_ID="S80_C3" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Report the IMEI to the police and it's blocked on every network.</RelCText></RelComment>
<RelComment RELC_ID="S80_C4" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Change your bank and email passwords too.</RelCText></RelComment>
<RelComment RELC_ID="S80_C5" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>The market never used to be like that. You could leave your bag and your phone on a table all day and they'd be there when you came back.</RelCText></RelComment>
<RelComment RELC_ID="S80_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>what are you posting from</RelCText></RelComment>
<RelComment RELC_ID="S80_C7" RELC_USERID="U112" RELC_RELEVANCE2RELQ="Bad"><RelCText>work laptop</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S81">
<RelQuestion RELQ_ID="S81" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U124"><RelQSubject>Employer keeping my passport</RelQSubject><RelQBody>Company took my passport to renew the permit three months ago and won't give it back. Is that allowed?</RelQBody></RelQuestion>
<RelComment RELC_ID="S81_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>No, it's illegal.</RelCText></RelComment>
<RelComment RELC_ID="S81_C2" RELC_USERID="U118" RELC_RELEVANCE2RELQ="Good"><RelCText>They only need it for a few days to renew. Ask in writing, then report them to the labour office, who will order it returned.</RelCText></RelComment>
<RelComment RELC_ID="S81_C3" RELC_USERID="U73" RELC_RELEVANCE2RELQ="Bad"><RelCText>I keep mine in the freezer in a zip bag along with some cash. No burglar ever thinks to look behind the peas.</RelCText></RelComment>
<RelComment RELC_ID="S81_C4" RELC_USERID="U11" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Your embassy should know about this too.</RelCText></RelComment>
<RelComment RELC_ID="S81_C5" RELC_USERID="U33" RELC_RELEVANCE2RELQ="Good"><RelCText>Not allowed. I mentioned the labour hotline and my passport appeared the same afternoon.</RelCText></RelComment>
<RelComment RELC_ID="S81_C6" RELC_USERID="U124" RELC_RELEVANCE2RELQ="Bad"><RelCText>I'll email HR today</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S82">
<RelQuestion RELQ_ID="S82" RELQ_CATEGORY="Pets" RELQ_USERID="U103"><RelQSubject>Good vet?</RelQSubject><RelQBody>Our dog has been limping since yesterday. Which vet do you use and how much is a consultation?</RelQBody></RelQuestion>
<RelComment RELC_ID="S82_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>mine limps whenever it's bath time</RelCText></RelComment>
<RelComment RELC_ID="S82_C2" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>Heron Bay Animal Clinic, consultation $35. They have their own x-ray and are great with nervous dogs.</RelCText></RelComment>
<RelComment RELC_ID="S82_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>look between the toes for thorns</RelCText></RelComment>
<RelComment RELC_ID="S82_C4" RELC_USERID="U47" RELC_RELEVANCE2RELQ="Good"><RelCText>We use the vet opposite the stadium, $25 and no appointment needed.</RelCText></RelComment>
<RelComment RELC_ID="S82_C5" RELC_USERID="U103" RELC_RELEVANCE2RELQ="Bad"><RelCText>It was a bit of shell in his paw, all fine now</RelCText></RelComment>
<RelComment RELC_ID="S82_C6" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Good"><RelCText>Quarry Road surgery, $30, the vet there is wonderful</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S83">
<RelQuestion RELQ_ID="S83" RELQ_CATEGORY="Pets" RELQ_USERID="U49"><RelQSubject>Aquarium shop</RelQSubject><RelQBody>Setting up a tropical tank. Where can I buy healthy fish and live plants?</RelQBody></RelQuestion>
<RelComment RELC_ID="S83_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>fish market, but they're very still</RelCText></RelComment>
<RelComment RELC_ID="S83_C2" RELC_USERID="U52" RELC_RELEVANCE2RELQ="Good"><RelCText>Blue Lagoon Aquatics behind the stadium. Healthy fish, lots of plants, owner knows his stuff.</RelCText></RelComment>
<RelComment RELC_ID="S83_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>not the mall pet shop</RelCText></RelComment>
<RelComment RELC_ID="S83_C4" RELC_USERID="U111" RELC_RELEVANCE2RELQ="Bad"><RelCText>I had a goldfish that lived for fourteen years in a bowl with no filter at all, won him at a fair.</RelCText></RelComment>
<RelComment RELC_ID="S83_C5" RELC_USERID="U85" RELC_RELEVANCE2RELQ="Good"><RelCText>blue lagoon</RelCText></RelComment>
<RelComment RELC_ID="S83_C6" RELC_USERID="U49" RELC_RELEVANCE2RELQ="Good"><RelCText>Also found a hobby club that sells plants and guppies for $1, first Sunday of the month at the library.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S84">
<RelQuestion RELQ_ID="S84" RELQ_CATEGORY="Schools" RELQ_USERID="U64"><RelQSubject>International school fees</RelQSubject><RelQBody>What are the yearly fees for primary at the international schools? Trying to work out if my offer is enough.</RelQBody></RelQuestion>
<RelComment RELC_ID="S84_C1" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Primary fees run from $6000 a year at Northgate Academy to $14000 at Bayside International. Add about $1000 for bus and uniform.</RelCText></RelComment>
<RelComment RELC_ID="S84_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>one kidney per child</RelCText></RelComment>
<RelComment RELC_ID="S84_C3" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>try to get the company to pay, many do</RelCText></RelComment>
<RelComment RELC_ID="S84_C4" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>We pay $8500 for year 3 at Lighthouse School.</RelCText></RelComment>
<RelComment RELC_ID="S84_C5" RELC_USERID="U64" RELC_RELEVANCE2RELQ="Bad"><RelCText>Ouch. Times three for us.</RelCText></RelComment>
<RelComment RELC_ID="S84_C6" RELC_USERID="U121" RELC_RELEVANCE2RELQ="Bad"><RelCText>School fees are a scandal, and the international schools know that parents have no choice.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S85">
<RelQuestion RELQ_ID="S85" RELQ_CATEGORY="Travel" RELQ_USERID="U24"><RelQSubject>Cheap flights home at Christmas</RelQSubject><RelQBody>Prices look insane already. When is the best time to book and are there any tricks?</RelQBody></RelQuestion>
<RelComment RELC_ID="S85_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>celebrate in february</RelCText></RelComment>
<RelComment RELC_ID="S85_C2" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Book by September and fly on the 24th or 25th, about 40% cheaper.</RelCText></RelComment>
<RelComment RELC_ID="S85_C3" RELC_USERID="U53" RELC_RELEVANCE2RELQ="Good"><RelCText>Take the train to the capital and fly from there, saves me $300 every year.</RelCText></RelComment>
<RelComment RELC_ID="S85_C4" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>The airlines know we all have to go home at Christmas and they set the prices accordingly. It should be illegal.</RelCText></RelComment>
<RelComment RELC_ID="S85_C5" RELC_USERID="U68" RELC_RELEVANCE2RELQ="Good"><RelCText>midweek with a stopover</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S86">
<RelQuestion RELQ_ID="S86" RELQ_CATEGORY="Health" RELQ_USERID="U119"><RelQSubject>English speaking GP</RelQSubject><RelQBody>Need a family doctor who speaks English, near Saltmarket if possible. What does a visit cost?</RelQBody></RelQuestion>
<RelComment RELC_ID="S86_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>I use the internet, apparently I've had eleven fatal diseases</RelCText></RelComment>
<RelComment RELC_ID="S86_C2" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Saltmarket Family Clinic, all three doctors speak English. $40 a visit.</RelCText></RelComment>
<RelComment RELC_ID="S86_C3" RELC_USERID="U78" RELC_RELEVANCE2RELQ="Good"><RelCText>The public health centre on Net Street, free with the card. Ask for the English list.</RelCText></RelComment>
<RelComment RELC_ID="S86_C4" RELC_USERID="U53" RELC_RELEVANCE2RELQ="Bad"><RelCText>My doctor speaks perfect English, it's his handwriting that needs a translator.</RelCText></RelComment>
<RelComment RELC_ID="S86_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>family clinic is good, same day appointments</RelCText></RelComment>
<RelComment RELC_ID="S86_C6" RELC_USERID="U119" RELC_RELEVANCE2RELQ="Bad"><RelCText>Registered, thank you</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S87">
<RelQuestion RELQ_ID="S87" RELQ_CATEGORY="Banking" RELQ_USERID="U30"><RelQSubject>Charged twice</RelQSubject><RelQBody>Supermarket card machine said declined so I paid again, now both payments show on my account. How do I get the money back?</RelQBody></RelQuestion>
<RelComment RELC_ID="S87_C1" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Is one of them marked pending?</RelCText></RelComment>
<RelComment RELC_ID="S87_C2" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>The declined one usually drops off in five working days. If not, fill in a dispute form at your bank.</RelCText></RelComment>
<RelComment RELC_ID="S87_C3" RELC_USERID="U88" RELC_RELEVANCE2RELQ="Bad"><RelCText>That supermarket card machine has it in for me as well, always when there's a big queue behind.</RelCText></RelComment>
<RelComment RELC_ID="S87_C4" RELC_USERID="U38" RELC_RELEVANCE2RELQ="Good"><RelCText>Took my statement to the customer desk and they refunded it in cash.</RelCText></RelComment>
<RelComment RELC_ID="S87_C5" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>go back and take a second trolley</RelCText></RelComment>
<RelComment RELC_ID="S87_C6" RELC_USERID="U30" RELC_RELEVANCE2RELQ="Good"><RelCText>Update, it reversed by itself on day 4. Just wait a few days if this happens to you.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S88">
<RelQuestion RELQ_ID="S88" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U129"><RelQSubject>Restaurant for anniversary</RelQSubject><RelQBody>Want somewhere romantic with a sea view for Saturday dinner, around $100 for two. Suggestions?</RelQBody></RelQuestion>
<RelComment RELC_ID="S88_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Good"><RelCText>The Net Loft. Terrace right over the sea, candles, about $90 for two with wine. Book for sunset.</RelCText></RelComment>
<RelComment RELC_ID="S88_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>for two? are you bringing the wife as well</RelCText></RelComment>
<RelComment RELC_ID="S88_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>wherever you go reserve, saturdays are packed</RelCText></RelComment>
<RelComment RELC_ID="S88_C4" RELC_USERID="U84" RELC_RELEVANCE2RELQ="Good"><RelCText>Cliff House on the lighthouse road, best view in town and the set dinner is $45 each</RelCText></RelComment>
<RelComment RELC_ID="S88_C5" RELC_USERID="U58" RELC_RELEVANCE2RELQ="Bad"><RelCText>happy anniversary!</RelCText></RelComment>
<RelComment RELC_ID="S88_C6" RELC_USERID="U129" RELC_RELEVANCE2RELQ="Bad"><RelCText>Net Loft booked :)</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S89">
<RelQuestion RELQ_ID="S89" RELQ_CATEGORY="Driving" RELQ_USERID="U89"><RelQSubject>Selling my car, paperwork</RelQSubject><RelQBody>Found a buyer. How do we transfer the ownership and what's the safest way to get paid?</RelQBody></RelQuestion>
<RelComment RELC_ID="S89_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Both go to the traffic department with ID. Clear any fines, buyer shows insurance, transfer is $25 and takes 20 minutes.</RelCText></RelComment>
<RelComment RELC_ID="S89_C2" RELC_USERID="U51" RELC_RELEVANCE2RELQ="Good"><RelCText>Instant bank transfer at the counter, before you sign. No cheques.</RelCText></RelComment>
<RelComment RELC_ID="S89_C3" RELC_USERID="U142" RELC_RELEVANCE2RELQ="Bad"><RelCText>how you found buyer?? mine is 8 months no buyer</RelCText></RelComment>
<RelComment RELC_ID="S89_C4" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>I cried when I sold my first car. Waved it down the street like a child going off to college.</RelCText></RelComment>
<RelComment RELC_ID="S89_C5" RELC_USERID="U60" RELC_RELEVANCE2RELQ="Good"><RelCText>you can also transfer ownership in the app if there's no loan on it</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S90">
<RelQuestion RELQ_ID="S90" RELQ_CATEGORY="Banking" RELQ_USERID="U49"><RelQSubject>Transfer hasn't arrived</RelQSubject><RelQBody>Sent money to my mother's account eight days ago. It left my bank but she has nothing. How can I trace it?</RelQBody></RelQuestion>
<RelComment RELC_ID="S90_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Ask your bank for the SWIFT confirmation and have her take it to her branch. It's usually held there for an ID check.</RelCText></RelComment>
<RelComment RELC_ID="S90_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>check you typed the account number right</RelCText></RelComment>
<RelComment RELC_ID="S90_C3" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>How stressful, especially when it's for family. Fingers crossed for you both.</RelCText></RelComment>
<RelComment RELC_ID="S90_C4" RELC_USERID="U37" RELC_RELEVANCE2RELQ="Good"><RelCText>Open a trace request, costs $15. Mine was stuck at a middle bank and came back after two weeks.</RelCText></RelComment>
<RelComment RELC_ID="S90_C5" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>it's walking</RelCText></RelComment>
<RelComment RELC_ID="S90_C6" RELC_USERID="U104" RELC_RELEVANCE2RELQ="Bad"><RelCText>I send money to my mother every month too and she just saves it and tries to give it back when I visit.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S91">
<RelQuestion RELQ_ID="S91" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U70"><RelQSubject>Grocery delivery</RelQSubject><RelQBody>Fourth floor, no lift, no car. Does any supermarket deliver groceries to the door?</RelQBody></RelQuestion>
<RelComment RELC_ID="S91_C1" RELC_USERID="U134" RELC_RELEVANCE2RELQ="Good"><RelCText>Brinmart app, $3, free over $60. They carry it up.</RelCText></RelComment>
<RelComment RELC_ID="S91_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>think of the legs you'll have</RelCText></RelComment>
<RelComment RELC_ID="S91_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>your corner shop will, just phone them</RelCText></RelComment>
<RelComment RELC_ID="S91_C4" RELC_USERID="U92" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>the online fruit is hit and miss</RelCText></RelComment>
<RelComment RELC_ID="S91_C5" RELC_USERID="U35" RELC_RELEVANCE2RELQ="Bad"><RelCText>Lived on the sixth floor with no lift for a year. You learn never to forget the milk.</RelCText></RelComment>
<RelComment RELC_ID="S91_C6" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>FreshBox delivers vegetables and eggs weekly for $18.</RelCText></RelComment>
<RelComment RELC_ID="S91_C7" RELC_USERID="U70" RELC_RELEVANCE2RELQ="Bad"><RelCText>life changing, thank you</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S92">
<RelQuestion RELQ_ID="S92" RELQ_CATEGORY="Schools" RELQ_USERID="U65"><RelQSubject>Nursery for 2 year old</RelQSubject><RelQBody>Going back to work soon. Looking for a good nursery around Saltmarket that stays open until 6.</RelQBody></RelQuestion>
<RelComment RELC_ID="S92_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>aww such a cute age</RelCText></RelComment>
<RelComment RELC_ID="S92_C2" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Little Crabs nursery in Saltmarket is open 7 to 6:30. My daughter has been there since she was two, lovely staff, $450 a month.</RelCText></RelComment>
<RelComment RELC_ID="S92_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>a nanny might work out about the same price</RelCText></RelComment>
<RelComment RELC_ID="S92_C4" RELC_USERID="U143" RELC_RELEVANCE2RELQ="Bad"><RelCText>I am experienced driver looking for work, have own licence</RelCText></RelComment>
<RelComment RELC_ID="S92_C5" RELC_USERID="U80" RELC_RELEVANCE2RELQ="Good"><RelCText>Sandcastle, behind the post office. Open till six and they do hot lunch.</RelCText></RelComment>
<RelComment RELC_ID="S92_C6" RELC_USERID="U65" RELC_RELEVANCE2RELQ="Bad"><RelCText>visiting both on Monday, thx</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S93">
<RelQuestion RELQ_ID="S93" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U116"><RelQSubject>Where to buy fresh fish</RelQSubject><RelQBody>Living by the sea and all I can find is frozen fillets. Where do locals buy fresh fish?</RelQBody></RelQuestion>
<RelComment RELC_ID="S93_C1" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Fish market at Old Harbour, from 5am when the boats come in. They clean it for you for a dollar.</RelCText></RelComment>
<RelComment RELC_ID="S93_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>in the sea, very fresh</RelCText></RelComment>
<RelComment RELC_ID="S93_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>pier 4, straight off the boats, half the supermarket price</RelCText></RelComment>
<RelComment RELC_ID="S93_C4" RELC_USERID="U39" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>never on mondays, no one fishes sunday</RelCText></RelComment>
<RelComment RELC_ID="S93_C5" RELC_USERID="U120" RELC_RELEVANCE2RELQ="Bad"><RelCText>I can't stand the smell of fish, my neighbour fries it every day and the whole building knows</RelCText></RelComment>
<RelComment RELC_ID="S93_C6" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Bad"><RelCText>5am!! ok then</RelCText></RelComment>
<RelComment RELC_ID="S93_C7" RELC_USERID="U129" RELC_RELEVANCE2RELQ="Good"><RelCText>There's a fish van in Kiln Hill square on Fridays if you can't face the early start.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S94">
<RelQuestion RELQ_ID="S94" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U125"><RelQSubject>Asian groceries</RelQSubject><RelQBody>Looking for miso, rice noodles and real soy sauce. Is there an Asian grocery shop in town?</RelQBody></RelQuestion>
<RelComment RELC_ID="S94_C1" RELC_USERID="U50" RELC_RELEVANCE2RELQ="Good"><RelCText>Jade Pantry behind the bus station has miso, noodles, soy sauce, even fresh tofu.</RelCText></RelComment>
<RelComment RELC_ID="S94_C2" RELC_USERID="U125" RELC_RELEVANCE2RELQ="Bad"><RelCText>ありがとう! going after work</RelCText></RelComment>
<RelComment RELC_ID="S94_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>big brinmart has one shelf, overpriced though</RelCText></RelComment>
<RelComment RELC_ID="S94_C4" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>now I'm hungry</RelCText></RelComment>
<RelComment RELC_ID="S94_C5" RELC_USERID="U77" RELC_RELEVANCE2RELQ="Bad"><RelCText>do they have kimchi too?</RelCText></RelComment>
<RelComment RELC_ID="S94_C6" RELC_USERID="U50" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, homemade. There's also a smaller Asian shop in Northgate with cheaper rice noodles.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S95">
<RelQuestion RELQ_ID="S95" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U121"><RelQSubject>New Year fireworks</RelQSubject><RelQBody>Will there be fireworks this year? I heard they were cancelled and can't find anything official.</RelQBody></RelQuestion>
<RelComment RELC_ID="S95_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>i heard that too</RelCText></RelComment>
<RelComment RELC_ID="S95_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>my neighbour does his own, every night since october</RelCText></RelComment>
<RelComment RELC_ID="S95_C3" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Hope they are cancelled, my dogs spend the whole night in the bath shaking.</RelCText></RelComment>
<RelComment RELC_ID="S95_C4" RELC_USERID="U8" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>The city usually announces it in the last week.</RelCText></RelComment>
<RelComment RELC_ID="S95_C5" RELC_USERID="U126" RELC_RELEVANCE2RELQ="Bad"><RelCText>Can't believe it's nearly new year already, where did it go</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S96">
<RelQuestion RELQ_ID="S96" RELQ_CATEGORY="Jobs" RELQ_USERID="U39"><RelQSubject>Annual leave entitlement</RelQSubject><RelQBody>How many days of paid holiday do we get by law? HR says 15.</RelQBody></RelQuestion>
<RelComment RELC_ID="S96_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>21 working days by law, 28 after five years. HR is wrong.</RelCText></RelComment>
<RelComment RELC_ID="S96_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>HR always says</RelCText></RelComment>
<RelComment RELC_ID="S96_C3" RELC_USERID="U90" RELC_RELEVANCE2RELQ="Good"><RelCText>21 plus public holidays</RelCText></RelComment>
<RelComment RELC_ID="S96_C4" RELC_USERID="U26" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>might be different while you're on probation</RelCText></RelComment>
<RelComment RELC_ID="S96_C5" RELC_USERID="U129" RELC_RELEVANCE2RELQ="Bad"><RelCText>I have 30 days of holiday and no money to go anywhere, so be careful what you wish for</RelCText></RelComment>
<RelComment RELC_ID="S96_C6" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>The legal minimum is 21 days of paid leave and a contract can't give less. Show HR the labour office leaflet.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S97">
<RelQuestion RELQ_ID="S97" RELQ_CATEGORY="Banking" RELQ_USERID="U36"><RelQSubject>Opening an account without permit</RelQSubject><RelQBody>Arrived last week and my residence permit is still in process. Can I open a bank account with only a passport?</RelQBody></RelQuestion>
<RelComment RELC_ID="S97_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Bank opens a basic account with your passport and a letter from your employer. You show the permit within 90 days.</RelCText></RelComment>
<RelComment RELC_ID="S97_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>mattress bank, open 24h</RelCText></RelComment>
<RelComment RELC_ID="S97_C3" RELC_USERID="U50" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Coastal Savings refused me, so skip them</RelCText></RelComment>
<RelComment RELC_ID="S97_C4" RELC_USERID="U77" RELC_RELEVANCE2RELQ="Good"><RelCText>yes at Harbour, but debit card only until the permit comes</RelCText></RelComment>
<RelComment RELC_ID="S97_C5" RELC_USERID="U36" RELC_RELEVANCE2RELQ="Bad"><RelCText>Going tomorrow, thank you</RelCText></RelComment>
<RelComment RELC_ID="S97_C6" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>welcome to the city btw!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S98">
<RelQuestion RELQ_ID="S98" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U85"><RelQSubject>Learning to sail</RelQSubject><RelQBody>Complete beginner. Does any club run sailing courses for adults, and how expensive is it?</RelQBody></RelQuestion>
<RelComment RELC_ID="S98_C1" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Heron Bay Sailing Club runs adult beginner courses, six Saturdays for $240 including boat and life jacket.</RelCText></RelComment>
<RelComment RELC_ID="S98_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>stand in a cold shower tearing up money, same experience</RelCText></RelComment>
<RelComment RELC_ID="S98_C3" RELC_USERID="U108" RELC_RELEVANCE2RELQ="Good"><RelCText>Wednesday race nights are free, skippers take beginners as crew and teach you.</RelCText></RelComment>
<RelComment RELC_ID="S98_C4" RELC_USERID="U33" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>you probably have to pass a swim test</RelCText></RelComment>
<RelComment RELC_ID="S98_C5" RELC_USERID="U85" RELC_RELEVANCE2RELQ="Bad"><RelCText>Signed up for the March course</RelCText></RelComment>
<RelComment RELC_ID="S98_C6" RELC_USERID="U138" RELC_RELEVANCE2RELQ="Bad"><RelCText>I get seasick in the bath</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S99">
<RelQuestion RELQ_ID="S99" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U115"><RelQSubject>Plug type and voltage</RelQSubject><RelQBody>Will my chargers and router work there or do I need adapters? What's the voltage?</RelQBody></RelQuestion>
<RelComment RELC_ID="S99_C1" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>230V, round two pin plugs.</RelCText></RelComment>
<RelComment RELC_ID="S99_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>chargers are fine with a $1 adapter, check the label says 100-240</RelCText></RelComment>
<RelComment RELC_ID="S99_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>I found out with a hairdryer. There was a small fire.</RelCText></RelComment>
<RelComment RELC_ID="S99_C4" RELC_USERID="U36" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>leave the kitchen gadgets at home</RelCText></RelComment>
<RelComment RELC_ID="S99_C5" RELC_USERID="U58" RELC_RELEVANCE2RELQ="Bad"><RelCText>Why the world can't agree on one plug is beyond me. I have a drawer with adapters for countries I've never even been to.</RelCText></RelComment>
<RelComment RELC_ID="S99_C6" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Phone and laptop chargers work. Anything 110V only needs a transformer.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S100">
<RelQuestion RELQ_ID="S100" RELQ_CATEGORY="Schools" RELQ_USERID="U105"><RelQSubject>Summer camps</RelQSubject><RelQBody>Ten weeks of school holiday and we both work. Are there day camps for a 7 year old that don't cost the earth?</RelQBody></RelQuestion>
<RelComment RELC_ID="S100_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>grandparents, air freight</RelCText></RelComment>
<RelComment RELC_ID="S100_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>The municipal sports centre runs a day camp, 8 to 4, $60 a week with lunch.</RelCText></RelComment>
<RelComment RELC_ID="S100_C3" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Aquarium camp is $110 a week and my son adored it.</RelCText></RelComment>
<RelComment RELC_ID="S100_C4" RELC_USERID="U121" RELC_RELEVANCE2RELQ="Bad"><RelCText>Ten weeks of holiday is absurd. The school calendar was designed for farmers and nobody has had the courage to change it since.</RelCText></RelComment>
<RelComment RELC_ID="S100_C5" RELC_USERID="U15" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>library has some activities but only an hour or two</RelCText></RelComment>
<RelComment RELC_ID="S100_C6" RELC_USERID="U29" RELC_RELEVANCE2RELQ="Good"><RelCText>sports centre one, booking opens 1 May and it's full in days</RelCText></RelComment>
<RelComment RELC_ID="S100_C7" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Bad"><RelCText>Alarm set</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S101">
<RelQuestion RELQ_ID="S101" RELQ_CATEGORY="Travel" RELQ_USERID="U35"><RelQSubject>Long layover, worth leaving the airport?</RelQSubject><RelQBody>My sister has nine hours in transit. Can she leave the airport and what could she see?</RelQBody></RelQuestion>
<RelComment RELC_ID="S101_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, free transit visa at the desk for stays over six hours.</RelCText></RelComment>
<RelComment RELC_ID="S101_C2" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Good"><RelCText>Express bus to Old Harbour, lunch, lighthouse, back. Five hours is plenty.</RelCText></RelComment>
<RelComment RELC_ID="S101_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>she could see you, just a thought</RelCText></RelComment>
<RelComment RELC_ID="S101_C4" RELC_USERID="U35" RELC_RELEVANCE2RELQ="Bad"><RelCText>I'm away that week, typical</RelCText></RelComment>
<RelComment RELC_ID="S101_C5" RELC_USERID="U53" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>left luggage is on the ground floor</RelCText></RelComment>
<RelComment RELC_ID="S101_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>nine hours in that airport would finish me</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S102">
<RelQuestion RELQ_ID="S102" RELQ_CATEGORY="Jobs" RELQ_USERID="U148"><RelQSubject>Starting a small business</RelQSubject><RelQBody>Want to sell cakes from home legally. What licence do I need and how much does it cost?</RelQBody></RelQuestion>
<RelComment RELC_ID="S102_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Home business licence from city hall, $150 a year, plus a kitchen inspection and a one day hygiene course.</RelCText></RelComment>
<RelComment RELC_ID="S102_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>I volunteer as quality control</RelCText></RelComment>
<RelComment RELC_ID="S102_C3" RELC_USERID="U137" RELC_RELEVANCE2RELQ="Good"><RelCText>I have one for my cakes. Took three weeks, about $220 all in.</RelCText></RelComment>
<RelComment RELC_ID="S102_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>landlord might have to agree</RelCText></RelComment>
<RelComment RELC_ID="S102_C5" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Do you do carrot cake? Haven't had a decent one since I left home and my birthday is coming up.</RelCText></RelComment>
<RelComment RELC_ID="S102_C6" RELC_USERID="U119" RELC_RELEVANCE2RELQ="Good"><RelCText>city hall business desk, ask for the home licence</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S103">
<RelQuestion RELQ_ID="S103" RELQ_CATEGORY="Jobs" RELQ_USERID="U33"><RelQSubject>Salary not paid for two months</RelQSubject><RelQBody>Boss keeps saying next week. What can I do without losing my job or my visa?</RelQBody></RelQuestion>
<RelComment RELC_ID="S103_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>sounds like my old company</RelCText></RelComment>
<RelComment RELC_ID="S103_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>File a wage complaint at the labour office. It's free, your visa stays valid during the case, and after 60 days unpaid you may change employer without permission.</RelCText></RelComment>
<RelComment RELC_ID="S103_C3" RELC_USERID="U13" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Start sending out your CV quietly.</RelCText></RelComment>
<RelComment RELC_ID="S103_C4" RELC_USERID="U118" RELC_RELEVANCE2RELQ="Good"><RelCText>labour office, take contract and bank statements. we got our salary 3 weeks after complaining</RelCText></RelComment>
<RelComment RELC_ID="S103_C5" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>tell him you'll come to work next week</RelCText></RelComment>
<RelComment RELC_ID="S103_C6" RELC_USERID="U33" RELC_RELEVANCE2RELQ="Bad"><RelCText>Scared but I will go. شكرا</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S104">
<RelQuestion RELQ_ID="S104" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U109"><RelQSubject>Tourist visa for my brother</RelQSubject><RelQBody>My brother wants to visit for ten days. Does he need a visa in advance or can he get one on arrival?</RelQBody></RelQuestion>
<RelComment RELC_ID="S104_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Which passport? It makes all the difference.</RelCText></RelComment>
<RelComment RELC_ID="S104_C2" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>About sixty nationalities get a visa on arrival for $25. Everyone else applies online with a return ticket and your address, takes 3 days.</RelCText></RelComment>
<RelComment RELC_ID="S104_C3" RELC_USERID="U120" RELC_RELEVANCE2RELQ="Good"><RelCText>Apply online whatever his passport, the airline wouldn't let my sister board without the printout.</RelCText></RelComment>
<RelComment RELC_ID="S104_C4" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Ten days is plenty to see everything. Take him to the lighthouse at sunset and then for grilled squid in the old town, my visitors always love that.</RelCText></RelComment>
<RelComment RELC_ID="S104_C5" RELC_USERID="U140" RELC_RELEVANCE2RELQ="Bad"><RelCText>visa in 1 hour all nationalities contact us</RelCText></RelComment>
<RelComment RELC_ID="S104_C6" RELC_USERID="U109" RELC_RELEVANCE2RELQ="Bad"><RelCText>thank you guys</RelCText></RelComment>
<RelComment RELC_ID="S104_C7" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>e-visa, easy</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S105">
<RelQuestion RELQ_ID="S105" RELQ_CATEGORY="Health" RELQ_USERID="U98"><RelQSubject>Jellyfish sting</RelQSubject><RelQBody>Got stung at North Beach this morning, arm is red and burning. What should I put on it?</RelQBody></RelQuestion>
<RelComment RELC_ID="S105_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>I know what someone is going to suggest and please don't</RelCText></RelComment>
<RelComment RELC_ID="S105_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Rinse the sting with sea water, pick off any bits, then soak the arm in hot water for 20 minutes. See a doctor if it swells badly.</RelCText></RelComment>
<RelComment RELC_ID="S105_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>they are everywhere this year</RelCText></RelComment>
<RelComment RELC_ID="S105_C4" RELC_USERID="U117" RELC_RELEVANCE2RELQ="Bad"><RelCText>was that near the lifeguard tower? taking the kids tomorrow</RelCText></RelComment>
<RelComment RELC_ID="S105_C5" RELC_USERID="U35" RELC_RELEVANCE2RELQ="Good"><RelCText>hot water then antihistamine cream, mine stopped burning in a few hours</RelCText></RelComment>
<RelComment RELC_ID="S105_C6" RELC_USERID="U52" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>the pharmacy will have something</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S106">
<RelQuestion RELQ_ID="S106" RELQ_CATEGORY="Health" RELQ_USERID="U135"><RelQSubject>Flu vaccine</RelQSubject><RelQBody>Is the flu jab available yet, and do I need an appointment?</RelQBody></RelQuestion>
<RelComment RELC_ID="S106_C1" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, walk in.</RelCText></RelComment>
<RelComment RELC_ID="S106_C2" RELC_USERID="U87" RELC_RELEVANCE2RELQ="Good"><RelCText>any big pharmacy, $12, or free at the health centre with your card</RelCText></RelComment>
<RelComment RELC_ID="S106_C3" RELC_USERID="U145" RELC_RELEVANCE2RELQ="Bad"><RelCText>vaccine is not needed if you eat garlic</RelCText></RelComment>
<RelComment RELC_ID="S106_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>true, nobody gets close enough to infect you</RelCText></RelComment>
<RelComment RELC_ID="S106_C5" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Bad"><RelCText>Half my office has the flu already and they all keep coming in to show how dedicated they are.</RelCText></RelComment>
<RelComment RELC_ID="S106_C6" RELC_USERID="U135" RELC_RELEVANCE2RELQ="Good"><RelCText>Got it at Green Cross this morning, no appointment, five minutes.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S107">
<RelQuestion RELQ_ID="S107" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U112"><RelQSubject>Changing employer, what happens to permit</RelQSubject><RelQBody>If I move to a new company do I have to leave the country and start the residence permit again?</RelQBody></RelQuestion>
<RelComment RELC_ID="S107_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>No need to leave. The new employer applies to transfer your permit at the labour office, about two weeks.</RelCText></RelComment>
<RelComment RELC_ID="S107_C2" RELC_USERID="U102" RELC_RELEVANCE2RELQ="Good"><RelCText>Changed company in May without leaving. Transfer fee was $100 and the new employer paid.</RelCText></RelComment>
<RelComment RELC_ID="S107_C3" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>Think hard before you move. The grass always looks greener, and a boss you already know how to handle is worth a lot more than a slightly bigger salary.</RelCText></RelComment>
<RelComment RELC_ID="S107_C4" RELC_USERID="U24" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>i think you need a year with the first one</RelCText></RelComment>
<RelComment RELC_ID="S107_C5" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>Same permit, they only reprint the card. Just don't let the old company cancel it first.</RelCText></RelComment>
<RelComment RELC_ID="S107_C6" RELC_USERID="U112" RELC_RELEVANCE2RELQ="Bad"><RelCText>Brilliant, that was my big worry</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S108">
<RelQuestion RELQ_ID="S108" RELQ_CATEGORY="Housing" RELQ_USERID="U148"><RelQSubject>Locked out</RelQSubject><RelQBody>Keys are inside, I'm outside, landlord not answering. Is there a locksmith who comes at night and what will it cost?</RelQBody></RelQuestion>
<RelComment RELC_ID="S108_C1" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>Key Point on Rope Street does 24 hour call outs, $60 at night.</RelCText></RelComment>
<RelComment RELC_ID="S108_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>how's the corridor wifi</RelCText></RelComment>
<RelComment RELC_ID="S108_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>ask the watchman first, they have spares for every flat</RelCText></RelComment>
<RelComment RELC_ID="S108_C4" RELC_USERID="U25" RELC_RELEVANCE2RELQ="Bad"><RelCText>Did this in a towel once while taking out the rubbish. Met all of my neighbours in one evening.</RelCText></RelComment>
<RelComment RELC_ID="S108_C5" RELC_USERID="U32" RELC_RELEVANCE2RELQ="Good"><RelCText>key point, came in half an hour and didn't damage the lock</RelCText></RelComment>
<RelComment RELC_ID="S108_C6" RELC_USERID="U148" RELC_RELEVANCE2RELQ="Bad"><RelCText>I'm in. Poorer but in.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S109">
<RelQuestion RELQ_ID="S109" RELQ_CATEGORY="Schools" RELQ_USERID="U67"><RelQSubject>When does the school year start</RelQSubject><RelQBody>We arrive in late August. When does term begin, and is it too late to register?</RelQBody></RelQuestion>
<RelComment RELC_ID="S109_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Term starts the first Monday of September. State schools register until the end of that month, so you're fine.</RelCText></RelComment>
<RelComment RELC_ID="S109_C2" RELC_USERID="U10" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>The popular private ones fill up by spring.</RelCText></RelComment>
<RelComment RELC_ID="S109_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>not soon enough, say all the parents</RelCText></RelComment>
<RelComment RELC_ID="S109_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>sept, first week. you can register online before you arrive</RelCText></RelComment>
<RelComment RELC_ID="S109_C5" RELC_USERID="U109" RELC_RELEVANCE2RELQ="Bad"><RelCText>August is so humid, bring light clothes</RelCText></RelComment>
<RelComment RELC_ID="S109_C6" RELC_USERID="U98" RELC_RELEVANCE2RELQ="Good"><RelCText>Not too late, we registered two days before term.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S110">
<RelQuestion RELQ_ID="S110" RELQ_CATEGORY="Health" RELQ_USERID="U94"><RelQSubject>Bringing prescription medicine</RelQSubject><RelQBody>I take thyroid tablets daily. How much can I bring through customs and can I get refills locally?</RelQBody></RelQuestion>
<RelComment RELC_ID="S110_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Up to three months supply in the original boxes with your prescription. For refills see any GP, thyroid tablets are in every pharmacy.</RelCText></RelComment>
<RelComment RELC_ID="S110_C2" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Bad"><RelCText>customs took my salami last time, still angry</RelCText></RelComment>
<RelComment RELC_ID="S110_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>brand names are different here so note the generic</RelCText></RelComment>
<RelComment RELC_ID="S110_C4" RELC_USERID="U94" RELC_RELEVANCE2RELQ="Bad"><RelCText>Do I need the prescription translated?</RelCText></RelComment>
<RelComment RELC_ID="S110_C5" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>No, English is accepted.</RelCText></RelComment>
<RelComment RELC_ID="S110_C6" RELC_USERID="U145" RELC_RELEVANCE2RELQ="Bad"><RelCText>natural herbs cure thyroid, diabetes, hair loss. message for price</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S111">
<RelQuestion RELQ_ID="S111" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U106"><RelQSubject>Watching football from home</RelQSubject><RelQBody>How do you watch foreign league matches here? Is there a TV package or streaming service?</RelQBody></RelQuestion>
<RelComment RELC_ID="S111_C1" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>Tidecom Sport, $15 a month, has all the big leagues and an app.</RelCText></RelComment>
<RelComment RELC_ID="S111_C2" RELC_USERID="U140" RELC_RELEVANCE2RELQ="Bad"><RelCText>9000 CHANNELS one payment lifetime &lt;br&gt; message now</RelCText></RelComment>
<RelComment RELC_ID="S111_C3" RELC_USERID="U74" RELC_RELEVANCE2RELQ="Good"><RelCText>The Anchor pub shows every match for the price of a beer.</RelCText></RelComment>
<RelComment RELC_ID="S111_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>the way my team is playing I pay not to watch</RelCText></RelComment>
<RelComment RELC_ID="S111_C5" RELC_USERID="U25" RELC_RELEVANCE2RELQ="Bad"><RelCText>With the time difference the matches are at 3am and my wife has banned me from celebrating above a whisper.</RelCText></RelComment>
<RelComment RELC_ID="S111_C6" RELC_USERID="U106" RELC_RELEVANCE2RELQ="Bad"><RelCText>pub sounds better tbh</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S112">
<RelQuestion RELQ_ID="S112" RELQ_CATEGORY="Banking" RELQ_USERID="U22"><RelQSubject>Best bank for salary account</RelQSubject><RelQBody>Company lets me choose any bank for my salary. Which has the lowest fees and a decent app?</RelQBody></RelQuestion>
<RelComment RELC_ID="S112_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Coastal Savings. No monthly fee with a salary transfer and the app actually works.</RelCText></RelComment>
<RelComment RELC_ID="S112_C2" RELC_USERID="U40" RELC_RELEVANCE2RELQ="Good"><RelCText>coastal</RelCText></RelComment>
<RelComment RELC_ID="S112_C3" RELC_USERID="U77" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Bank has more ATMs but charges $5 a month. I switched to Coastal and am happy.</RelCText></RelComment>
<RelComment RELC_ID="S112_C4" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>My salary stays in the bank for such a short time that it hardly matters which one. It's more of a stopover.</RelCText></RelComment>
<RelComment RELC_ID="S112_C5" RELC_USERID="U36" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>transfers arrive a day sooner if you use the same one as your employer</RelCText></RelComment>
<RelComment RELC_ID="S112_C6" RELC_USERID="U22" RELC_RELEVANCE2RELQ="Bad"><RelCText>Coastal seems to win</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S113">
<RelQuestion RELQ_ID="S113" RELQ_CATEGORY="Banking" RELQ_USERID="U29"><RelQSubject>Do I pay income tax</RelQSubject><RelQBody>First payslip has no tax taken off. Is there income tax here or will I get a bill later?</RelQBody></RelQuestion>
<RelComment RELC_ID="S113_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>No income tax below $60000 a year. Above that your employer deducts 5%, so no bill either way.</RelCText></RelComment>
<RelComment RELC_ID="S113_C2" RELC_USERID="U31" RELC_RELEVANCE2RELQ="Good"><RelCText>No bill, enjoy.</RelCText></RelComment>
<RelComment RELC_ID="S113_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>shhh don't remind them</RelCText></RelComment>
<RelComment RELC_ID="S113_C4" RELC_USERID="U11" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Your home country may still want a return from you.</RelCText></RelComment>
<RelComment RELC_ID="S113_C5" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Bad"><RelCText>They get it back from you in other ways. Have you seen the price of cheese? I nearly asked for a payment plan.</RelCText></RelComment>
<RelComment RELC_ID="S113_C6" RELC_USERID="U29" RELC_RELEVANCE2RELQ="Bad"><RelCText>Best news all week</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S114">
<RelQuestion RELQ_ID="S114" RELQ_CATEGORY="Schools" RELQ_USERID="U72"><RelQSubject>Son being bullied, advice please</RelQSubject><RelQBody>My son is nine and started at a new school in January. For the last month he has come home quiet, his lunch box keeps going missing, and yesterday he finally told me that two older boys push him around on the bus and make fun of his accent. I spoke to the class teacher at the gate and she said boys will be boys and it would settle down. It has not settled down. I don't want to be the difficult foreign parent, but he now cries every Sunday night. Who do I go to next, and is there an official way to complain here?</RelQBody></RelQuestion>
<RelComment RELC_ID="S114_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>So sorry, that's heartbreaking. Hugs to him.</RelCText></RelComment>
<RelComment RELC_ID="S114_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Write to the head teacher with dates and what happened, and ask for a meeting. Every school must answer a written bullying complaint within ten days. If they don't, go to the parents' office at the education department, who can send an inspector. Keep copies of everything, and ask in the same letter for him to be seated next to the bus monitor in the meantime.</RelCText></RelComment>
<RelComment RELC_ID="S114_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>judo did wonders for my boy's confidence</RelCText></RelComment>
<RelComment RELC_ID="S114_C4" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>Skip the teacher and email the head and the school counsellor together. We did that and the boys were off the bus in a week.</RelCText></RelComment>
<RelComment RELC_ID="S114_C5" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>in my day we just got on with it</RelCText></RelComment>
<RelComment RELC_ID="S114_C6" RELC_USERID="U72" RELC_RELEVANCE2RELQ="Bad"><RelCText>Email sent. Thank you for taking it seriously.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S115">
<RelQuestion RELQ_ID="S115" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U128"><RelQSubject>Do you tip here</RelQSubject><RelQBody>What's the custom for tipping in restaurants and taxis in this city?</RelQBody></RelQuestion>
<RelComment RELC_ID="S115_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>here's a tip: don't eat the airport sandwiches</RelCText></RelComment>
<RelComment RELC_ID="S115_C2" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>10% in restaurants unless service is on the bill. Taxis just round up.</RelCText></RelComment>
<RelComment RELC_ID="S115_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>not expected but a dollar or two is normal</RelCText></RelComment>
<RelComment RELC_ID="S115_C4" RELC_USERID="U132" RELC_RELEVANCE2RELQ="Bad"><RelCText>Tipping is out of control back home, last visit a machine asked me for 25% on a bottle of water that I took out of the fridge myself.</RelCText></RelComment>
<RelComment RELC_ID="S115_C5" RELC_USERID="U68" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>leave it in cash or the waiter never sees it</RelCText></RelComment>
<RelComment RELC_ID="S115_C6" RELC_USERID="U84" RELC_RELEVANCE2RELQ="Good"><RelCText>five to ten percent</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S116">
<RelQuestion RELQ_ID="S116" RELQ_CATEGORY="Jobs" RELQ_USERID="U31"><RelQSubject>Is $3200 enough to live on</RelQSubject><RelQBody>Offered $3200 a month as a site engineer, single, no housing allowance. Can I live on that salary and save?</RelQBody></RelQuestion>
<RelComment RELC_ID="S116_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes. Rent $900, food $300, transport and bills $250. A single person can save over $1000 a month on that salary.</RelCText></RelComment>
<RelComment RELC_ID="S116_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>depends on your lifestyle really</RelCText></RelComment>
<RelComment RELC_ID="S116_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>if you don't want it give them my number</RelCText></RelComment>
<RelComment RELC_ID="S116_C4" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>Enough to live well, but low for an engineer. Ask for 3800 or housing.</RelCText></RelComment>
<RelComment RELC_ID="S116_C5" RELC_USERID="U142" RELC_RELEVANCE2RELQ="Bad"><RelCText>sir please which company, i am also engineer 5 yrs experience</RelCText></RelComment>
<RelComment RELC_ID="S116_C6" RELC_USERID="U31" RELC_RELEVANCE2RELQ="Bad"><RelCText>I'll try negotiating, thanks</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S117">
<RelQuestion RELQ_ID="S117" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U56"><RelQSubject>Vegetarian restaurants</RelQSubject><RelQBody>Everything here seems to have fish in it. Where can a vegetarian eat out?</RelQBody></RelQuestion>
<RelComment RELC_ID="S117_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>chicken is a vegetable here</RelCText></RelComment>
<RelComment RELC_ID="S117_C2" RELC_USERID="U50" RELC_RELEVANCE2RELQ="Good"><RelCText>Green Fig in Saltmarket is fully vegetarian, lunch about $8.</RelCText></RelComment>
<RelComment RELC_ID="S117_C3" RELC_USERID="U125" RELC_RELEVANCE2RELQ="Good"><RelCText>The Indian places behind the bus station, veg thali for $5. बहुत बढ़िया</RelCText></RelComment>
<RelComment RELC_ID="S117_C4" RELC_USERID="U3" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Ask about fish sauce, it's in most soups.</RelCText></RelComment>
<RelComment RELC_ID="S117_C5" RELC_USERID="U120" RELC_RELEVANCE2RELQ="Bad"><RelCText>I was vegetarian for six years until I moved here and somebody put a grilled prawn in front of me.</RelCText></RelComment>
<RelComment RELC_ID="S117_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>green fig</RelCText></RelComment>
<RelComment RELC_ID="S117_C7" RELC_USERID="U56" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thali here I come</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S118">
<RelQuestion RELQ_ID="S118" RELQ_CATEGORY="Jobs" RELQ_USERID="U139"><RelQSubject>Anyone worked for Averin Tern Freight?</RelQSubject><RelQBody>Got an offer from them as a dispatcher. What's the company like, do they pay on time?</RelQBody></RelQuestion>
<RelComment RELC_ID="S118_C1" RELC_USERID="U143" RELC_RELEVANCE2RELQ="Bad"><RelCText>how did you apply</RelCText></RelComment>
<RelComment RELC_ID="S118_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>never heard of them</RelCText></RelComment>
<RelComment RELC_ID="S118_C3" RELC_USERID="U118" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>A neighbour was there years ago and left quickly, never said why.</RelCText></RelComment>
<RelComment RELC_ID="S118_C4" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>their trucks cut me up daily so they're certainly keen</RelCText></RelComment>
<RelComment RELC_ID="S118_C5" RELC_USERID="U66" RELC_RELEVANCE2RELQ="Bad"><RelCText>Good luck whatever you decide, and let us know what the company is like once you start.</RelCText></RelComment>
<RelComment RELC_ID="S118_C6" RELC_USERID="U139" RELC_RELEVANCE2RELQ="Bad"><RelCText>no one? ok, taking the gamble</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S119">
<RelQuestion RELQ_ID="S119" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U25"><RelQSubject>Immigration office opening hours</RelQSubject><RelQBody></RelQBody></RelQuestion>
<RelComment RELC_ID="S119_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Sunday closed, other days 7:30 to 2.</RelCText></RelComment>
<RelComment RELC_ID="S119_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>whenever you are not there</RelCText></RelComment>
<RelComment RELC_ID="S119_C3" RELC_USERID="U39" RELC_RELEVANCE2RELQ="Good"><RelCText>Office opens 7.30am but they stop giving queue tickets at noon, so go early.</RelCText></RelComment>
<RelComment RELC_ID="S119_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>could you not even write a question</RelCText></RelComment>
<RelComment RELC_ID="S119_C5" RELC_USERID="U15" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>hours are shorter in August i believe</RelCText></RelComment>
<RelComment RELC_ID="S119_C6" RELC_USERID="U106" RELC_RELEVANCE2RELQ="Good"><RelCText>the Northgate office also does thursday evenings, 4 to 7, much quieter</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S120">
<RelQuestion RELQ_ID="S120" RELQ_CATEGORY="Travel" RELQ_USERID="U66"><RelQSubject>Monthly tram pass</RelQSubject><RelQBody>Where do I buy a monthly pass and does it work on the buses too?</RelQBody></RelQuestion>
<RelComment RELC_ID="S120_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>think you need a photo for it</RelCText></RelComment>
<RelComment RELC_ID="S120_C2" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Buy it at any station ticket office, $38. The pass works on trams, buses and the harbour ferry.</RelCText></RelComment>
<RelComment RELC_ID="S120_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>The monthly pass lets you wait for the tram as many times as you like.</RelCText></RelComment>
<RelComment RELC_ID="S120_C4" RELC_USERID="U81" RELC_RELEVANCE2RELQ="Good"><RelCText>yes buses too. top up in the CityPay app</RelCText></RelComment>
<RelComment RELC_ID="S120_C5" RELC_USERID="U66" RELC_RELEVANCE2RELQ="Bad"><RelCText>great thanks</RelCText></RelComment>
<RelComment RELC_ID="S120_C6" RELC_USERID="U54" RELC_RELEVANCE2RELQ="Good"><RelCText>Kiosks sell the pass as well, valid on all city buses except the airport express.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S121">
<RelQuestion RELQ_ID="S121" RELQ_CATEGORY="Driving" RELQ_USERID="U82"><RelQSubject>Battery dead, car won't start</RelQSubject><RelQBody>Just clicks when I turn the key. Is there a service that comes to your home and changes the battery?</RelQBody></RelQuestion>
<RelComment RELC_ID="S121_C1" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>BatteryVan come within the hour, about $85 fitted.</RelCText></RelComment>
<RelComment RELC_ID="S121_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>push</RelCText></RelComment>
<RelComment RELC_ID="S121_C3" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Good"><RelCText>Check your insurance, most include free roadside help and they carry batteries.</RelCText></RelComment>
<RelComment RELC_ID="S121_C4" RELC_USERID="U48" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>might be the starter motor if the lights are still bright</RelCText></RelComment>
<RelComment RELC_ID="S121_C5" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>Same thing happens to me every Monday, I just click and won't start.</RelCText></RelComment>
<RelComment RELC_ID="S121_C6" RELC_USERID="U82" RELC_RELEVANCE2RELQ="Bad"><RelCText>Van came, running again. Cheers</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S122">
<RelQuestion RELQ_ID="S122" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U106"><RelQSubject>Name misspelled on permit</RelQSubject><RelQBody>They printed my surname with two letters swapped. Does it matter, and how can I get it corrected?</RelQBody></RelQuestion>
<RelComment RELC_ID="S122_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>congratulations on your new identity</RelCText></RelComment>
<RelComment RELC_ID="S122_C2" RELC_USERID="U53" RELC_RELEVANCE2RELQ="Bad"><RelCText>They have had me down as female for three years at the water company and I've grown to like it.</RelCText></RelComment>
<RelComment RELC_ID="S122_C3" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>It matters, the bank and the airport will reject it. Take the permit and passport to the immigration office, corrections are free if it was their mistake.</RelCText></RelComment>
<RelComment RELC_ID="S122_C4" RELC_USERID="U81" RELC_RELEVANCE2RELQ="Good"><RelCText>Counter 2, fixed same day.</RelCText></RelComment>
<RelComment RELC_ID="S122_C5" RELC_USERID="U23" RELC_RELEVANCE2RELQ="Good"><RelCText>Get it corrected now. I left mine and could not renew until the name matched my passport.</RelCText></RelComment>
<RelComment RELC_ID="S122_C6" RELC_USERID="U106" RELC_RELEVANCE2RELQ="Bad"><RelCText>ok going tomorrow, ta</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S123">
<RelQuestion RELQ_ID="S123" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U94"><RelQSubject>Museum worth visiting?</RelQSubject><RelQBody>Rainy weekend with two kids. Is the maritime museum any good and how much are tickets?</RelQBody></RelQuestion>
<RelComment RELC_ID="S123_C1" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Brilliant for kids, there's a real submarine to climb through. $7 adults, children free.</RelCText></RelComment>
<RelComment RELC_ID="S123_C2" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes. Allow three hours.</RelCText></RelComment>
<RelComment RELC_ID="S123_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>its just old boats</RelCText></RelComment>
<RelComment RELC_ID="S123_C4" RELC_USERID="U29" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>the aquarium is next door if they get bored</RelCText></RelComment>
<RelComment RELC_ID="S123_C5" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Bad"><RelCText>Rainy weekend again, and of course I washed the car yesterday. You can all thank me.</RelCText></RelComment>
<RelComment RELC_ID="S123_C6" RELC_USERID="U94" RELC_RELEVANCE2RELQ="Good"><RelCText>We went, it's excellent. Family ticket is $12 and the knot workshop at 11 is included.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S124">
<RelQuestion RELQ_ID="S124" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U97"><RelQSubject>Stop spam texts</RelQSubject><RelQBody>Ten advertising SMS a day since I got this number. How do I block them?</RelQBody></RelQuestion>
<RelComment RELC_ID="S124_C1" RELC_USERID="U146" RELC_RELEVANCE2RELQ="Bad"><RelCText>Tired of spam? Visit our showroom for 20% off curtains</RelCText></RelComment>
<RelComment RELC_ID="S124_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>you couldn't make it up</RelCText></RelComment>
<RelComment RELC_ID="S124_C3" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Text STOP ALL to 5050. Works on both networks within two days.</RelCText></RelComment>
<RelComment RELC_ID="S124_C4" RELC_USERID="U43" RELC_RELEVANCE2RELQ="Good"><RelCText>there's a block promotions switch in the wavo app</RelCText></RelComment>
<RelComment RELC_ID="S124_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>never give your number to shops</RelCText></RelComment>
<RelComment RELC_ID="S124_C6" RELC_USERID="U104" RELC_RELEVANCE2RELQ="Bad"><RelCText>My number used to belong to someone who owes a lot of people money, I'd love to only get advertising.</RelCText></RelComment>
<RelComment RELC_ID="S124_C7" RELC_USERID="U97" RELC_RELEVANCE2RELQ="Bad"><RelCText>5050 worked, silence at last</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S125">
<RelQuestion RELQ_ID="S125" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U98"><RelQSubject>What to wear, dress code</RelQSubject><RelQBody>Moving next month. Is there any dress code for women? Are shorts and swimsuits ok?</RelQBody></RelQuestion>
<RelComment RELC_ID="S125_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>Wear what you like in town and on the beach. Cover shoulders and knees in temples and government offices.</RelCText></RelComment>
<RelComment RELC_ID="S125_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>socks with sandals is punishable by law</RelCText></RelComment>
<RelComment RELC_ID="S125_C3" RELC_USERID="U58" RELC_RELEVANCE2RELQ="Good"><RelCText>shorts are fine</RelCText></RelComment>
<RelComment RELC_ID="S125_C4" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Bring flat shoes, lots of moisturiser and a really good umbrella, and leave room in your case because the markets are dangerous for the wallet.</RelCText></RelComment>
<RelComment RELC_ID="S125_C5" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>No dress code, but swimsuits away from the beach can get you a $50 fine.</RelCText></RelComment>
<RelComment RELC_ID="S125_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>where are you moving from</RelCText></RelComment>
<RelComment RELC_ID="S125_C7" RELC_USERID="U98" RELC_RELEVANCE2RELQ="Bad"><RelCText>Somewhere much colder!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S126">
<RelQuestion RELQ_ID="S126" RELQ_CATEGORY="Travel" RELQ_USERID="U30"><RelQSubject>Driving across the border</RelQSubject><RelQBody>Can I take my own car over the northern border? What documents are needed?</RelQBody></RelQuestion>
<RelComment RELC_ID="S126_C1" RELC_USERID="U16" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes. Passport, residence card, car registration, and buy insurance at the border for $20.</RelCText></RelComment>
<RelComment RELC_ID="S126_C2" RELC_USERID="U42" RELC_RELEVANCE2RELQ="Good"><RelCText>If the car has a loan you need a letter from the bank, they turned me back without it.</RelCText></RelComment>
<RelComment RELC_ID="S126_C3" RELC_USERID="U8" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Holiday weekends can be a three hour wait.</RelCText></RelComment>
<RelComment RELC_ID="S126_C4" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Bad"><RelCText>The border guard went through my whole car, found nothing, and then asked if I wanted to sell it.</RelCText></RelComment>
<RelComment RELC_ID="S126_C5" RELC_USERID="U30" RELC_RELEVANCE2RELQ="Good"><RelCText>Did it yesterday. Registration, passport and the border insurance was all they asked for, 25 minutes.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S127">
<RelQuestion RELQ_ID="S127" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U138"><RelQSubject>Prepaid SIM at the airport</RelQSubject><RelQBody>Landing at midnight. Can I buy a SIM card at the airport and what ID do I need?</RelQBody></RelQuestion>
<RelComment RELC_ID="S127_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, the Wavo kiosk in arrivals is open 24 hours. Passport only, $10 with 5GB data.</RelCText></RelComment>
<RelComment RELC_ID="S127_C2" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>safe flight!</RelCText></RelComment>
<RelComment RELC_ID="S127_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>airport wifi is free for an hour anyway</RelCText></RelComment>
<RelComment RELC_ID="S127_C4" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Good"><RelCText>vending machine next to baggage belt 2 sells prepaid sim cards, it scans your passport</RelCText></RelComment>
<RelComment RELC_ID="S127_C5" RELC_USERID="U78" RELC_RELEVANCE2RELQ="Bad"><RelCText>which airline lands at midnight?</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S128">
<RelQuestion RELQ_ID="S128" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U24"><RelQSubject>How long for work permit?</RelQSubject><RelQBody>Company submitted my papers five weeks ago and the status still says under review. How long does a work permit normally take?</RelQBody></RelQuestion>
<RelComment RELC_ID="S128_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>welcome to Port Averin, where the work permit takes longer than the job</RelCText></RelComment>
<RelComment RELC_ID="S128_C2" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Six to eight weeks is normal, so five is nothing to worry about.</RelCText></RelComment>
<RelComment RELC_ID="S128_C3" RELC_USERID="U47" RELC_RELEVANCE2RELQ="Bad"><RelCText>mine also says under review, pls update when you hear</RelCText></RelComment>
<RelComment RELC_ID="S128_C4" RELC_USERID="U11" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Depends a lot on your profession and on how awake your HR is.</RelCText></RelComment>
<RelComment RELC_ID="S128_C5" RELC_USERID="U102" RELC_RELEVANCE2RELQ="Good"><RelCText>Took 7 weeks for me. Status stayed the same until the very last day and then jumped to approved.</RelCText></RelComment>
<RelComment RELC_ID="S128_C6" RELC_USERID="U140" RELC_RELEVANCE2RELQ="Bad"><RelCText>FAST VISA SERVICE 100% guarantee no documents needed visit http://example.com/quickvisa</RelCText></RelComment>
<RelComment RELC_ID="S128_C7" RELC_USERID="U24" RELC_RELEVANCE2RELQ="Bad"><RelCText>ok i will try to be patient</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S129">
<RelQuestion RELQ_ID="S129" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U109"><RelQSubject>Cafe with fast wifi</RelQSubject><RelQBody>Need somewhere to work for a few hours with good wifi and sockets, where they won't glare at me.</RelQBody></RelQuestion>
<RelComment RELC_ID="S129_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>people like you are why i can never get a table</RelCText></RelComment>
<RelComment RELC_ID="S129_C2" RELC_USERID="U15" RELC_RELEVANCE2RELQ="Good"><RelCText>Central library, top floor. Free, fast and sockets at every desk.</RelCText></RelComment>
<RelComment RELC_ID="S129_C3" RELC_USERID="U119" RELC_RELEVANCE2RELQ="Good"><RelCText>Tin Cup Cafe in Westdock, they're fine with laptops on weekdays.</RelCText></RelComment>
<RelComment RELC_ID="S129_C4" RELC_USERID="U135" RELC_RELEVANCE2RELQ="Good"><RelCText>Dockyard coworking, $10 a day with coffee</RelCText></RelComment>
<RelComment RELC_ID="S129_C5" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Bad"><RelCText>The best coffee in town is at the kiosk by the ferry, no seats, no wifi, just an old man who has been doing it for forty years.</RelCText></RelComment>
<RelComment RELC_ID="S129_C6" RELC_USERID="U109" RELC_RELEVANCE2RELQ="Bad"><RelCText>Library is perfect, writing from there now</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S130">
<RelQuestion RELQ_ID="S130" RELQ_CATEGORY="Schools" RELQ_USERID="U75"><RelQSubject>School bus safe?</RelQSubject><RelQBody>Do the school buses have seat belts and an adult on board? My daughter is only five.</RelQBody></RelQuestion>
<RelComment RELC_ID="S130_C1" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, belts and a bus monitor are required for under tens.</RelCText></RelComment>
<RelComment RELC_ID="S130_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>safer than my driving</RelCText></RelComment>
<RelComment RELC_ID="S130_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>ours is fine but the ride takes nearly an hour</RelCText></RelComment>
<RelComment RELC_ID="S130_C4" RELC_USERID="U83" RELC_RELEVANCE2RELQ="Bad"><RelCText>Which school did you pick? We are still deciding</RelCText></RelComment>
<RelComment RELC_ID="S130_C5" RELC_USERID="U75" RELC_RELEVANCE2RELQ="Bad"><RelCText>Lighthouse</RelCText></RelComment>
<RelComment RELC_ID="S130_C6" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Lighthouse buses all have seat belts, and the adult hands the little ones over to a parent at the stop.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S131">
<RelQuestion RELQ_ID="S131" RELQ_CATEGORY="Travel" RELQ_USERID="U25"><RelQSubject>Taxi app</RelQSubject><RelQBody>Is there a ride app here or do you just wave at taxis? Got overcharged twice already.</RelQBody></RelQuestion>
<RelComment RELC_ID="S131_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Use GoGull. Fixed price up front, card or cash.</RelCText></RelComment>
<RelComment RELC_ID="S131_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>gogull</RelCText></RelComment>
<RelComment RELC_ID="S131_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>only twice? you're practically a local</RelCText></RelComment>
<RelComment RELC_ID="S131_C4" RELC_USERID="U13" RELC_RELEVANCE2RELQ="Good"><RelCText>Street taxis are fine if you insist on the meter. It starts at $2, most trips in town are under $8.</RelCText></RelComment>
<RelComment RELC_ID="S131_C5" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Bad"><RelCText>Had a taxi driver last week who sang opera the whole way and then showed me pictures of his tomatoes.</RelCText></RelComment>
<RelComment RELC_ID="S131_C6" RELC_USERID="U25" RELC_RELEVANCE2RELQ="Bad"><RelCText>downloaded, thanks</RelCText></RelComment>
<RelComment RELC_ID="S131_C7" RELC_USERID="U54" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>prices jump when it rains</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S132">
<RelQuestion RELQ_ID="S132" RELQ_CATEGORY="Pets" RELQ_USERID="U105"><RelQSubject>Dogs on the beach</RelQSubject><RelQBody>Is there any beach where dogs are allowed off the lead?</RelQBody></RelQuestion>
<RelComment RELC_ID="S132_C1" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Driftwood Beach, past the lighthouse. Dogs allowed off lead all year.</RelCText></RelComment>
<RelComment RELC_ID="S132_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>hopefully none. sick of stepping in it</RelCText></RelComment>
<RelComment RELC_ID="S132_C3" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Responsible owners pick up, thank you very much.</RelCText></RelComment>
<RelComment RELC_ID="S132_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>then i never met one</RelCText></RelComment>
<RelComment RELC_ID="S132_C5" RELC_USERID="U66" RELC_RELEVANCE2RELQ="Good"><RelCText>North Beach too but only before 8am</RelCText></RelComment>
<RelComment RELC_ID="S132_C6" RELC_USERID="U119" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>there is a fenced dog park in Northgate if that helps</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S133">
<RelQuestion RELQ_ID="S133" RELQ_CATEGORY="Health" RELQ_USERID="U78"><RelQSubject>How to get a health card</RelQSubject><RelQBody>Just got my residence permit. Where do I apply for the public health card and what does it cover?</RelQBody></RelQuestion>
<RelComment RELC_ID="S133_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>Apply at your district health centre with the permit, a photo and your rental contract. $30 a year, covers GP visits, emergency and most medicine.</RelCText></RelComment>
<RelComment RELC_ID="S133_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>an apple a day is cheaper</RelCText></RelComment>
<RelComment RELC_ID="S133_C3" RELC_USERID="U13" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>dental isn't included, found that out the hard way</RelCText></RelComment>
<RelComment RELC_ID="S133_C4" RELC_USERID="U100" RELC_RELEVANCE2RELQ="Good"><RelCText>any health centre, they print the card on the spot</RelCText></RelComment>
<RelComment RELC_ID="S133_C5" RELC_USERID="U78" RELC_RELEVANCE2RELQ="Bad"><RelCText>Perfect, there's one on my street</RelCText></RelComment>
<RelComment RELC_ID="S133_C6" RELC_USERID="U87" RELC_RELEVANCE2RELQ="Good"><RelCText>You can apply online now too, the card covers public hospitals and clinics only.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S134">
<RelQuestion RELQ_ID="S134" RELQ_CATEGORY="Pets" RELQ_USERID="U40"><RelQSubject>Pets on the tram</RelQSubject><RelQBody>Can I take a small dog on the tram or bus? No car and the vet is across town.</RelQBody></RelQuestion>
<RelComment RELC_ID="S134_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, in a carrier.</RelCText></RelComment>
<RelComment RELC_ID="S134_C2" RELC_USERID="U66" RELC_RELEVANCE2RELQ="Good"><RelCText>Small dogs ride free in a bag. Big ones need a muzzle and a child ticket, last carriage only.</RelCText></RelComment>
<RelComment RELC_ID="S134_C3" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>I saw a man with a goat on the number 3 and nobody said a word, so I think a small dog will be fine.</RelCText></RelComment>
<RelComment RELC_ID="S134_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>i'm allergic, please dont</RelCText></RelComment>
<RelComment RELC_ID="S134_C5" RELC_USERID="U8" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Bus drivers make up their own rules.</RelCText></RelComment>
<RelComment RELC_ID="S134_C6" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Good"><RelCText>tram yes, but not in rush hour</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S135">
<RelQuestion RELQ_ID="S135" RELQ_CATEGORY="Banking" RELQ_USERID="U42"><RelQSubject>Car loan interest</RelQSubject><RelQBody>What interest rate are banks giving on car loans at the moment, and how much down payment do they want?</RelQBody></RelQuestion>
<RelComment RELC_ID="S135_C1" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>About 5% over four years with 20% down payment. Banks want six months of salary slips.</RelCText></RelComment>
<RelComment RELC_ID="S135_C2" RELC_USERID="U16" RELC_RELEVANCE2RELQ="Bad"><RelCText>Whatever you buy, get it in white or silver. Dark paint fades terribly in the sea air and you will be washing it twice a week to keep the salt marks off.</RelCText></RelComment>
<RelComment RELC_ID="S135_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>got 4.6 at harbour bank in january, 20 down</RelCText></RelComment>
<RelComment RELC_ID="S135_C4" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>buy a donkey, zero interest</RelCText></RelComment>
<RelComment RELC_ID="S135_C5" RELC_USERID="U68" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>dealers sometimes have their own finance offers around new year</RelCText></RelComment>
<RelComment RELC_ID="S135_C6" RELC_USERID="U51" RELC_RELEVANCE2RELQ="Good"><RelCText>Between 4.5 and 6, lower for a new car.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S136">
<RelQuestion RELQ_ID="S136" RELQ_CATEGORY="Schools" RELQ_USERID="U98"><RelQSubject>Waiting list at Bayside</RelQSubject><RelQBody>We're number 14 on the waiting list for year 2. Does it move or should I look for another school?</RelQBody></RelQuestion>
<RelComment RELC_ID="S136_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>depends who you know</RelCText></RelComment>
<RelComment RELC_ID="S136_C2" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>It moves a lot in June when families leave. We were 20th and got a place in July.</RelCText></RelComment>
<RelComment RELC_ID="S136_C3" RELC_USERID="U64" RELC_RELEVANCE2RELQ="Good"><RelCText>Take a place elsewhere as backup, but 14 usually gets in by September.</RelCText></RelComment>
<RelComment RELC_ID="S136_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>only 13 families to scare off</RelCText></RelComment>
<RelComment RELC_ID="S136_C5" RELC_USERID="U10" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Siblings jump the queue, keep that in mind.</RelCText></RelComment>
<RelComment RELC_ID="S136_C6" RELC_USERID="U83" RELC_RELEVANCE2RELQ="Bad"><RelCText>Bayside has a new theatre and a climbing wall now, it's nicer than any hotel I have stayed in.</RelCText></RelComment>
<RelComment RELC_ID="S136_C7" RELC_USERID="U98" RELC_RELEVANCE2RELQ="Bad"><RelCText>ok, holding our nerve</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S137">
<RelQuestion RELQ_ID="S137" RELQ_CATEGORY="Driving" RELQ_USERID="U55"><RelQSubject>Minor accident, what now</RelQSubject><RelQBody>Someone reversed into my car at the supermarket, small dent, nobody hurt. Do I need a police report for the insurance?</RelQBody></RelQuestion>
<RelComment RELC_ID="S137_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, insurance won't repair anything without a police report. Both drivers go to the traffic police station within 24 hours.</RelCText></RelComment>
<RelComment RELC_ID="S137_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>take pics of his plate and the dent</RelCText></RelComment>
<RelComment RELC_ID="S137_C3" RELC_USERID="U62" RELC_RELEVANCE2RELQ="Bad"><RelCText>Supermarket car parks are a war zone</RelCText></RelComment>
<RelComment RELC_ID="S137_C4" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>For small accidents you can file the report in the police app, upload photos and send the number to your insurance.</RelCText></RelComment>
<RelComment RELC_ID="S137_C5" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Bad"><RelCText>He's being nice about it at least. Will go today.</RelCText></RelComment>
<RelComment RELC_ID="S137_C6" RELC_USERID="U60" RELC_RELEVANCE2RELQ="Good"><RelCText>yes, no report no repair</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S138">
<RelQuestion RELQ_ID="S138" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U77"><RelQSubject>Lantern Festival</RelQSubject><RelQBody>Everyone keeps mentioning the lantern festival. When is it and where is the best spot to watch?</RelQBody></RelQuestion>
<RelComment RELC_ID="S138_C1" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Good"><RelCText>Second Saturday of November. Watch from the harbour wall, the boats with lanterns pass right below at about 8.</RelCText></RelComment>
<RelComment RELC_ID="S138_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>kiln hill park, you see the whole bay without the crowd</RelCText></RelComment>
<RelComment RELC_ID="S138_C3" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>The festival was much better ten years ago before all the tourists found out about it.</RelCText></RelComment>
<RelComment RELC_ID="S138_C4" RELC_USERID="U8" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>roads close at 4 so leave the car</RelCText></RelComment>
<RelComment RELC_ID="S138_C5" RELC_USERID="U77" RELC_RELEVANCE2RELQ="Bad"><RelCText>Can't wait 🏮</RelCText></RelComment>
<RelComment RELC_ID="S138_C6" RELC_USERID="U79" RELC_RELEVANCE2RELQ="Good"><RelCText>Mid November. Book the evening ferry and you watch the lanterns from the water.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S139">
<RelQuestion RELQ_ID="S139" RELQ_CATEGORY="Banking" RELQ_USERID="U25"><RelQSubject>Bounced rent cheque</RelQSubject><RelQBody>Salary came late and my rent cheque bounced. How much trouble am I in?</RelQBody></RelQuestion>
<RelComment RELC_ID="S139_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>pack a toothbrush</RelCText></RelComment>
<RelComment RELC_ID="S139_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>None if you pay within ten days. The bank charges $30. Pay the landlord now and get the cheque back from him.</RelCText></RelComment>
<RelComment RELC_ID="S139_C3" RELC_USERID="U28" RELC_RELEVANCE2RELQ="Good"><RelCText>Happened to me, called the landlord, paid cash, paid the bank fee, end of story.</RelCText></RelComment>
<RelComment RELC_ID="S139_C4" RELC_USERID="U97" RELC_RELEVANCE2RELQ="Bad"><RelCText>Amazing that we still use cheques here. My niece back home saw my cheque book and asked if it was from a museum.</RelCText></RelComment>
<RelComment RELC_ID="S139_C5" RELC_USERID="U3" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Get a letter from HR about the delay, just in case.</RelCText></RelComment>
<RelComment RELC_ID="S139_C6" RELC_USERID="U25" RELC_RELEVANCE2RELQ="Bad"><RelCText>breathing again</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S140">
<RelQuestion RELQ_ID="S140" RELQ_CATEGORY="Housing" RELQ_USERID="U34"><RelQSubject>Breaking a lease early</RelQSubject><RelQBody>I've been transferred and have five months left on my rental contract. What is the penalty for leaving early?</RelQBody></RelQuestion>
<RelComment RELC_ID="S140_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Standard contract is two months notice plus one month rent as penalty. With a transfer letter from your employer the penalty is often waived.</RelCText></RelComment>
<RelComment RELC_ID="S140_C2" RELC_USERID="U73" RELC_RELEVANCE2RELQ="Bad"><RelCText>Where are you off to?</RelCText></RelComment>
<RelComment RELC_ID="S140_C3" RELC_USERID="U34" RELC_RELEVANCE2RELQ="Bad"><RelCText>Back home, sadly</RelCText></RelComment>
<RelComment RELC_ID="S140_C4" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Find a new tenant to take over the lease and most landlords let you leave for nothing.</RelCText></RelComment>
<RelComment RELC_ID="S140_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>read your contract, should be in there somewhere</RelCText></RelComment>
<RelComment RELC_ID="S140_C6" RELC_USERID="U99" RELC_RELEVANCE2RELQ="Bad"><RelCText>selling any furniture? need a sofa</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S141">
<RelQuestion RELQ_ID="S141" RELQ_CATEGORY="Pets" RELQ_USERID="U107"><RelQSubject>Found a kitten</RelQSubject><RelQBody>Tiny kitten crying under my car, no mother around. I can't keep it. Is there a shelter that will take it?</RelQBody></RelQuestion>
<RelComment RELC_ID="S141_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>you have been chosen. resistance is useless</RelCText></RelComment>
<RelComment RELC_ID="S141_C2" RELC_USERID="U9" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Keep it warm, and no cow's milk.</RelCText></RelComment>
<RelComment RELC_ID="S141_C3" RELC_USERID="U61" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Paws shelter on Quarry Road takes kittens, open every day till 5.</RelCText></RelComment>
<RelComment RELC_ID="S141_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>what colour?</RelCText></RelComment>
<RelComment RELC_ID="S141_C5" RELC_USERID="U107" RELC_RELEVANCE2RELQ="Bad"><RelCText>grey. update: his name is Biscuit and apparently I can keep it</RelCText></RelComment>
<RelComment RELC_ID="S141_C6" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>haha knew it</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S142">
<RelQuestion RELQ_ID="S142" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U81"><RelQSubject>Haggling at the market</RelQSubject><RelQBody>Are you supposed to bargain at the covered market? How much lower should I start?</RelQBody></RelQuestion>
<RelComment RELC_ID="S142_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>For carpets and souvenirs yes, start at half. Food prices are fixed.</RelCText></RelComment>
<RelComment RELC_ID="S142_C2" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>I once haggled so badly the price went up</RelCText></RelComment>
<RelComment RELC_ID="S142_C3" RELC_USERID="U99" RELC_RELEVANCE2RELQ="Good"><RelCText>Offer 60%, smile, walk away slowly. You'll settle around 75.</RelCText></RelComment>
<RelComment RELC_ID="S142_C4" RELC_USERID="U123" RELC_RELEVANCE2RELQ="Good"><RelCText>yes but never for food</RelCText></RelComment>
<RelComment RELC_ID="S142_C5" RELC_USERID="U109" RELC_RELEVANCE2RELQ="Bad"><RelCText>The covered market has the most beautiful tiled ceiling, most people never look up. Best light for photos is about four.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S143">
<RelQuestion RELQ_ID="S143" RELQ_CATEGORY="Schools" RELQ_USERID="U69"><RelQSubject>Language classes for adults</RelQSubject><RelQBody>Are there any evening classes to learn the local language? Complete beginner, can't spend much.</RelQBody></RelQuestion>
<RelComment RELC_ID="S143_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>just get a local girlfriend</RelCText></RelComment>
<RelComment RELC_ID="S143_C2" RELC_USERID="U15" RELC_RELEVANCE2RELQ="Good"><RelCText>The central library runs free beginner classes on Tuesday and Thursday evenings. Sign up at the desk.</RelCText></RelComment>
<RelComment RELC_ID="S143_C3" RELC_USERID="U91" RELC_RELEVANCE2RELQ="Bad"><RelCText>I've been here six years and can say hello and receipt</RelCText></RelComment>
<RelComment RELC_ID="S143_C4" RELC_USERID="U33" RELC_RELEVANCE2RELQ="Good"><RelCText>University language centre, $150 for ten weeks, evening groups at 7pm. Proper grammar and small classes.</RelCText></RelComment>
<RelComment RELC_ID="S143_C5" RELC_USERID="U122" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>apps are ok for the alphabet</RelCText></RelComment>
<RelComment RELC_ID="S143_C6" RELC_USERID="U69" RELC_RELEVANCE2RELQ="Bad"><RelCText>Free is my favourite price. Gracias!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S144">
<RelQuestion RELQ_ID="S144" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U149"><RelQSubject>Keep my number when switching</RelQSubject><RelQBody>If I move from Wavo to Tidecom can I keep the same mobile number?</RelQBody></RelQuestion>
<RelComment RELC_ID="S144_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>yes, free, takes a day</RelCText></RelComment>
<RelComment RELC_ID="S144_C2" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Go to a Tidecom shop with your ID and ask to port the number. Pay off the last Wavo bill first and don't cancel the line yourself.</RelCText></RelComment>
<RelComment RELC_ID="S144_C3" RELC_USERID="U111" RELC_RELEVANCE2RELQ="Bad"><RelCText>out of the frying pan...</RelCText></RelComment>
<RelComment RELC_ID="S144_C4" RELC_USERID="U149" RELC_RELEVANCE2RELQ="Bad"><RelCText>Does my credit move over as well?</RelCText></RelComment>
<RelComment RELC_ID="S144_C5" RELC_USERID="U8" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Don't think so, I'd use it up.</RelCText></RelComment>
<RelComment RELC_ID="S144_C6" RELC_USERID="U138" RELC_RELEVANCE2RELQ="Good"><RelCText>Kept mine, was without service for about an hour.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S145">
<RelQuestion RELQ_ID="S145" RELQ_CATEGORY="Travel" RELQ_USERID="U28"><RelQSubject>Camping on the coast</RelQSubject><RelQBody>Is wild camping allowed on the beaches south of the city? Need a permit?</RelQBody></RelQuestion>
<RelComment RELC_ID="S145_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>people do it, no idea if legal</RelCText></RelComment>
<RelComment RELC_ID="S145_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Allowed south of Cape Tern for up to two nights, no permit. No fires in summer.</RelCText></RelComment>
<RelComment RELC_ID="S145_C3" RELC_USERID="U108" RELC_RELEVANCE2RELQ="Good"><RelCText>Fine everywhere except the turtle beach, which is signposted and patrolled.</RelCText></RelComment>
<RelComment RELC_ID="S145_C4" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>paying rent and sleeping outside, never understood it</RelCText></RelComment>
<RelComment RELC_ID="S145_C5" RELC_USERID="U74" RELC_RELEVANCE2RELQ="Bad"><RelCText>We went camping in April and pitched the tent on lovely flat sand. Found out at 3am why it was so flat.</RelCText></RelComment>
<RelComment RELC_ID="S145_C6" RELC_USERID="U16" RELC_RELEVANCE2RELQ="Good"><RelCText>No permit needed.</RelCText></RelComment>
<RelComment RELC_ID="S145_C7" RELC_USERID="U28" RELC_RELEVANCE2RELQ="Bad"><RelCText>noted about the tide :D</RelCText></RelComment>
</Thread>
</xml>
