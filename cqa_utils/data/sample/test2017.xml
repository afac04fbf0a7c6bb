<?xml version="1.0" encoding="utf-8"?>
<xml version="1.0">
<Thread THREAD_SEQUENCE="S0">
<RelQuestion RELQ_ID="S0" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U58"><RelQSubject>How to renew residence permit</RelQSubject><RelQBody>Where can I renew my residence permit, and how much does it cost? Mine is due next month.</RelQBody></RelQuestion>
<RelComment RELC_ID="S0_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>lol good luck, bring a book and coffee</RelCText></RelComment>
<RelComment RELC_ID="S0_C2" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>You can renew the residence permit at the immigration office in Northgate. The fee is $120, bring your passport.</RelCText></RelComment>
<RelComment RELC_ID="S0_C3" RELC_USERID="U58" RELC_RELEVANCE2RELQ="Bad"><RelCText>thanks! are they open on saturday?</RelCText></RelComment>
<RelComment RELC_ID="S0_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>I think it went up this year, not sure by how much</RelCText></RelComment>
<RelComment RELC_ID="S0_C5" RELC_USERID="U31" RELC_RELEVANCE2RELQ="Good"><RelCText>Paid $120 last week at immigration. Renew before it expires or there is a fine.</RelCText></RelComment>
<RelComment RELC_ID="S0_C6" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>Anyone know a good barber around there?</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S196">
<RelQuestion RELQ_ID="S196" RELQ_CATEGORY="Travel" RELQ_USERID="U53"><RelQSubject>Airport to city centre</RelQSubject><RelQBody>What's the best way from the airport to the centre with two big suitcases? How much is a taxi?</RelQBody></RelQuestion>
<RelComment RELC_ID="S196_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Taxi is about $25 on the meter and takes 20 minutes. With two suitcases I wouldn't bother with the bus.</RelCText></RelComment>
<RelComment RELC_ID="S196_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>express bus A1, $3, every half hour, has luggage racks</RelCText></RelComment>
<RelComment RELC_ID="S196_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>pack less</RelCText></RelComment>
<RelComment RELC_ID="S196_C4" RELC_USERID="U40" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>ignore the guys who approach you inside the terminal</RelCText></RelComment>
<RelComment RELC_ID="S196_C5" RELC_USERID="U53" RELC_RELEVANCE2RELQ="Bad"><RelCText>Taxi then. Thanks!</RelCText></RelComment>
<RelComment RELC_ID="S196_C6" RELC_USERID="U147" RELC_RELEVANCE2RELQ="Bad"><RelCText>Is the new terminal open yet?</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S197">
<RelQuestion RELQ_ID="S197" RELQ_CATEGORY="Jobs" RELQ_USERID="U134"><RelQSubject>Asking for a raise</RelQSubject><RelQBody>Three years, same salary. What's a typical yearly raise here and when is the best time to ask?</RelQBody></RelQuestion>
<RelComment RELC_ID="S197_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>3 to 5% a year is typical. Ask in October before budgets are fixed.</RelCText></RelComment>
<RelComment RELC_ID="S197_C2" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>best time is when you have photos of the boss</RelCText></RelComment>
<RelComment RELC_ID="S197_C3" RELC_USERID="U31" RELC_RELEVANCE2RELQ="Good"><RelCText>Get another offer first. I got 15% that way after two years of nothing.</RelCText></RelComment>
<RelComment RELC_ID="S197_C4" RELC_USERID="U97" RELC_RELEVANCE2RELQ="Bad"><RelCText>Three years on the same salary here too, and every time I ask they order pizza for the team.</RelCText></RelComment>
<RelComment RELC_ID="S197_C5" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>write down what you've achieved</RelCText></RelComment>
<RelComment RELC_ID="S197_C6" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>right after your review, ask for 12 and settle for 8</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S198">
<RelQuestion RELQ_ID="S198" RELQ_CATEGORY="Jobs" RELQ_USERID="U127"><RelQSubject>Student part time work</RelQSubject><RelQBody>Am I allowed to work on a student visa, and what do cafes pay per hour?</RelQBody></RelQuestion>
<RelComment RELC_ID="S198_C1" RELC_USERID="U33" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, 20 hours a week with a letter from the university.</RelCText></RelComment>
<RelComment RELC_ID="S198_C2" RELC_USERID="U76" RELC_RELEVANCE2RELQ="Good"><RelCText>cafes pay 6 or 7 an hour plus tips, tutoring pays double</RelCText></RelComment>
<RelComment RELC_ID="S198_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>you are allowed to work, getting paid is the tricky part</RelCText></RelComment>
<RelComment RELC_ID="S198_C4" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>When I was a student I worked nights in a fish cannery and went to lectures smelling of it. Never had trouble finding a seat.</RelCText></RelComment>
<RelComment RELC_ID="S198_C5" RELC_USERID="U127" RELC_RELEVANCE2RELQ="Bad"><RelCText>lol ok thanks</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S199">
<RelQuestion RELQ_ID="S199" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U79"><RelQSubject>Invited to a local home</RelQSubject><RelQBody>A colleague invited us for dinner with his family. Should I bring a gift? Any customs I should know about?</RelQBody></RelQuestion>
<RelComment RELC_ID="S199_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>lucky, 5 years here and never invited</RelCText></RelComment>
<RelComment RELC_ID="S199_C2" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Bring sweets or fruit, take your shoes off at the door and let the oldest person start eating first.</RelCText></RelComment>
<RelComment RELC_ID="S199_C3" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Good"><RelCText>Pastries are the usual gift. No white flowers, those are for funerals.</RelCText></RelComment>
<RelComment RELC_ID="S199_C4" RELC_USERID="U11" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Skip lunch, you'll be fed a lot</RelCText></RelComment>
<RelComment RELC_ID="S199_C5" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>bring me</RelCText></RelComment>
<RelComment RELC_ID="S199_C6" RELC_USERID="U79" RELC_RELEVANCE2RELQ="Bad"><RelCText>Good thing I asked, I'd bought lilies</RelCText></RelComment>
<RelComment RELC_ID="S199_C7" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Good"><RelCText>Something small for the children goes down well. And accept seconds, refusing is a bit rude.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S200">
<RelQuestion RELQ_ID="S200" RELQ_CATEGORY="Schools" RELQ_USERID="U114"><RelQSubject>School hours</RelQSubject><RelQBody>What time does the school day start and finish? Trying to plan pick up around work.</RelQBody></RelQuestion>
<RelComment RELC_ID="S200_C1" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>7:45 to 2, most schools.</RelCText></RelComment>
<RelComment RELC_ID="S200_C2" RELC_USERID="U75" RELC_RELEVANCE2RELQ="Good"><RelCText>Ours finishes at 1:30 but there's an after school club until 5 for $6 a day.</RelCText></RelComment>
<RelComment RELC_ID="S200_C3" RELC_USERID="U62" RELC_RELEVANCE2RELQ="Bad"><RelCText>You can tell what time school starts by the traffic, every parent seems to need to drive right into the classroom.</RelCText></RelComment>
<RelComment RELC_ID="S200_C4" RELC_USERID="U67" RELC_RELEVANCE2RELQ="Good"><RelCText>state schools 8 till 2, fridays finish at noon</RelCText></RelComment>
<RelComment RELC_ID="S200_C5" RELC_USERID="U94" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>varies, ring them</RelCText></RelComment>
<RelComment RELC_ID="S200_C6" RELC_USERID="U114" RELC_RELEVANCE2RELQ="Bad"><RelCText>Who finishes work at 2?!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S201">
<RelQuestion RELQ_ID="S201" RELQ_CATEGORY="Housing" RELQ_USERID="U30"><RelQSubject>Mould on bedroom wall</RelQSubject><RelQBody>Black mould keeps coming back behind the wardrobe. How do I get rid of it for good?</RelQBody></RelQuestion>
<RelComment RELC_ID="S201_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>ugh same, it ate my leather jacket</RelCText></RelComment>
<RelComment RELC_ID="S201_C2" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>Scrub the wall with vinegar, pull the wardrobe 10cm out and run a dehumidifier. The mould comes back unless the room stays dry.</RelCText></RelComment>
<RelComment RELC_ID="S201_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>give it a name and charge it rent</RelCText></RelComment>
<RelComment RELC_ID="S201_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>dehumidifier. only thing that works by the sea</RelCText></RelComment>
<RelComment RELC_ID="S201_C5" RELC_USERID="U108" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>could be a leaking pipe, might be worth telling the landlord</RelCText></RelComment>
<RelComment RELC_ID="S201_C6" RELC_USERID="U35" RELC_RELEVANCE2RELQ="Good"><RelCText>Anti mould paint after cleaning the wall, two winters now and it hasn't come back.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S202">
<RelQuestion RELQ_ID="S202" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U119"><RelQSubject>Freelance permit</RelQSubject><RelQBody>I'm a graphic designer with clients abroad. Is there a residence permit for self employed people?</RelQBody></RelQuestion>
<RelComment RELC_ID="S202_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>lots of people just do visa runs, not that i recommend it</RelCText></RelComment>
<RelComment RELC_ID="S202_C2" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, the freelance permit. Show $2000 monthly income and health insurance. Costs $600 and you renew every year.</RelCText></RelComment>
<RelComment RELC_ID="S202_C3" RELC_USERID="U137" RELC_RELEVANCE2RELQ="Bad"><RelCText>Do you do logos? I need one for my cake business but I can only really pay in cake.</RelCText></RelComment>
<RelComment RELC_ID="S202_C4" RELC_USERID="U135" RELC_RELEVANCE2RELQ="Good"><RelCText>I have it. Apply at the business desk in city hall with six months of invoices, mine took a month.</RelCText></RelComment>
<RelComment RELC_ID="S202_C5" RELC_USERID="U119" RELC_RELEVANCE2RELQ="Bad"><RelCText>What kind of cake</RelCText></RelComment>
<RelComment RELC_ID="S202_C6" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>and so a deal was struck</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S203">
<RelQuestion RELQ_ID="S203" RELQ_CATEGORY="Pets" RELQ_USERID="U46"><RelQSubject>Dog barks when we're at work</RelQSubject><RelQBody>Neighbours complained that he barks all day. Is there a trainer or dog daycare anyone can recommend?</RelQBody></RelQuestion>
<RelComment RELC_ID="S203_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>long walk before you leave helps a bit</RelCText></RelComment>
<RelComment RELC_ID="S203_C2" RELC_USERID="U110" RELC_RELEVANCE2RELQ="Good"><RelCText>Wag Club daycare in Westdock, $14 a day. Ours comes home too tired to bark.</RelCText></RelComment>
<RelComment RELC_ID="S203_C3" RELC_USERID="U129" RELC_RELEVANCE2RELQ="Bad"><RelCText>Are you my upstairs neighbour?</RelCText></RelComment>
<RelComment RELC_ID="S203_C4" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>The trainer at Heron Bay Animal Clinic specialises in separation anxiety. Four home sessions, $160, worked for us.</RelCText></RelComment>
<RelComment RELC_ID="S203_C5" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>take him to work, he can do the meetings</RelCText></RelComment>
<RelComment RELC_ID="S203_C6" RELC_USERID="U46" RELC_RELEVANCE2RELQ="Bad"><RelCText>I might be, sorry!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S204">
<RelQuestion RELQ_ID="S204" RELQ_CATEGORY="Banking" RELQ_USERID="U26"><RelQSubject>Exchange cash, where</RelQSubject><RelQBody>I have about 2000 euros in cash. Where do I get the best exchange rate?</RelQBody></RelQuestion>
<RelComment RELC_ID="S204_C1" RELC_USERID="U37" RELC_RELEVANCE2RELQ="Good"><RelCText>Lantern Street money changers.</RelCText></RelComment>
<RelComment RELC_ID="S204_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>what's your address and when are you out</RelCText></RelComment>
<RelComment RELC_ID="S204_C3" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Compare three or four exchange houses on Lantern Street and ask for a better rate, they'll improve it for that amount.</RelCText></RelComment>
<RelComment RELC_ID="S204_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>anywhere but the airport</RelCText></RelComment>
<RelComment RELC_ID="S204_C5" RELC_USERID="U112" RELC_RELEVANCE2RELQ="Bad"><RelCText>The euro has been all over the place this year, I keep waiting for the best rate and then missing it.</RelCText></RelComment>
<RelComment RELC_ID="S204_C6" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Good"><RelCText>the little booth next to the clock tower, no commission</RelCText></RelComment>
<RelComment RELC_ID="S204_C7" RELC_USERID="U26" RELC_RELEVANCE2RELQ="Bad"><RelCText>thx</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S205">
<RelQuestion RELQ_ID="S205" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U150"><RelQSubject>Calling abroad cheaply</RelQSubject><RelQBody>My grandmother only has a landline. What's the cheapest way to make international calls from a mobile?</RelQBody></RelQuestion>
<RelComment RELC_ID="S205_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>That's sweet, call her often. I miss mine.</RelCText></RelComment>
<RelComment RELC_ID="S205_C2" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Wavo has an international bundle, 300 minutes to landlines for $8 a month. Dial *140# to activate.</RelCText></RelComment>
<RelComment RELC_ID="S205_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>buy her a tablet?</RelCText></RelComment>
<RelComment RELC_ID="S205_C4" RELC_USERID="U150" RELC_RELEVANCE2RELQ="Bad"><RelCText>she is 94 and thinks the radio is modern</RelCText></RelComment>
<RelComment RELC_ID="S205_C5" RELC_USERID="U63" RELC_RELEVANCE2RELQ="Good"><RelCText>Any internet calling app with credit, I pay 2 cents a minute to a landline.</RelCText></RelComment>
<RelComment RELC_ID="S205_C6" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>letters still exist</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S206">
<RelQuestion RELQ_ID="S206" RELQ_CATEGORY="Housing" RELQ_USERID="U27"><RelQSubject>Rent for 2 bedroom flat</RelQSubject><RelQBody>What is a normal rent for a two bedroom flat near the centre? Agent is quoting $1900 and it feels high.</RelQBody></RelQuestion>
<RelComment RELC_ID="S206_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>That is high. Two bedroom flats in Saltmarket go for $1300 to $1500, a bit more if furnished.</RelCText></RelComment>
<RelComment RELC_ID="S206_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>for 1900 the agent should come and cook for you</RelCText></RelComment>
<RelComment RELC_ID="S206_C3" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>we pay 1400 for 2 bed with parking, ten minutes walk from the centre</RelCText></RelComment>
<RelComment RELC_ID="S206_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>never accept the first price</RelCText></RelComment>
<RelComment RELC_ID="S206_C5" RELC_USERID="U27" RELC_RELEVANCE2RELQ="Bad"><RelCText>I knew it. Thanks all</RelCText></RelComment>
<RelComment RELC_ID="S206_C6" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>Rent, rent, rent. Everyone complains about the rent for a flat in the centre and still they keep coming.</RelCText></RelComment>
<RelComment RELC_ID="S206_C7" RELC_USERID="U123" RELC_RELEVANCE2RELQ="Good"><RelCText>1200-1500 unless it has a sea view</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S207">
<RelQuestion RELQ_ID="S207" RELQ_CATEGORY="Banking" RELQ_USERID="U34"><RelQSubject>Banks open on Saturday?</RelQSubject><RelQBody>I work all week. Is any bank branch open on Saturday or in the evening?</RelQBody></RelQuestion>
<RelComment RELC_ID="S207_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Pier Mall branches, till 9pm daily.</RelCText></RelComment>
<RelComment RELC_ID="S207_C2" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>bankers hours exist for a reason</RelCText></RelComment>
<RelComment RELC_ID="S207_C3" RELC_USERID="U36" RELC_RELEVANCE2RELQ="Good"><RelCText>Harbour Bank main branch opens Saturday 9 to 12.</RelCText></RelComment>
<RelComment RELC_ID="S207_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>what do you need a branch for, its all on the app</RelCText></RelComment>
<RelComment RELC_ID="S207_C5" RELC_USERID="U34" RELC_RELEVANCE2RELQ="Bad"><RelCText>They want a signature in person</RelCText></RelComment>
<RelComment RELC_ID="S207_C6" RELC_USERID="U100" RELC_RELEVANCE2RELQ="Good"><RelCText>go to the mall, all the banks there do evenings and saturday</RelCText></RelComment>
<RelComment RELC_ID="S207_C7" RELC_USERID="U43" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>the airport one might be, never tried</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S208">
<RelQuestion RELQ_ID="S208" RELQ_CATEGORY="Schools" RELQ_USERID="U103"><RelQSubject>Documents for school registration</RelQSubject><RelQBody>What papers do I need to bring from the old school to register my daughter here?</RelQBody></RelQuestion>
<RelComment RELC_ID="S208_C1" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Last two report cards and a transfer certificate, stamped. Plus her passport, birth certificate and vaccination record.</RelCText></RelComment>
<RelComment RELC_ID="S208_C2" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>How old is she? Mine is 8 and would love a pen pal before you come.</RelCText></RelComment>
<RelComment RELC_ID="S208_C3" RELC_USERID="U103" RELC_RELEVANCE2RELQ="Bad"><RelCText>She's 9! I'll message you</RelCText></RelComment>
<RelComment RELC_ID="S208_C4" RELC_USERID="U98" RELC_RELEVANCE2RELQ="Good"><RelCText>transfer certificate is the main one</RelCText></RelComment>
<RelComment RELC_ID="S208_C5" RELC_USERID="U4" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Get things stamped before leaving, much harder afterwards.</RelCText></RelComment>
<RelComment RELC_ID="S208_C6" RELC_USERID="U57" RELC_RELEVANCE2RELQ="Good"><RelCText>We only needed reports and the vaccine card, the residence permit could follow later.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S209">
<RelQuestion RELQ_ID="S209" RELQ_CATEGORY="Pets" RELQ_USERID="U37"><RelQSubject>Taking dog out of the country</RelQSubject><RelQBody>Leaving in five months with our labrador. When do I start the export paperwork and how much is the flight?</RelQBody></RelQuestion>
<RelComment RELC_ID="S209_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>depends where to</RelCText></RelComment>
<RelComment RELC_ID="S209_C2" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>Start now. Many countries need a rabies blood test three months ahead. The export certificate comes from the government vet in the last week.</RelCText></RelComment>
<RelComment RELC_ID="S209_C3" RELC_USERID="U113" RELC_RELEVANCE2RELQ="Good"><RelCText>Our lab flew cargo for $1600 plus $200 for the crate.</RelCText></RelComment>
<RelComment RELC_ID="S209_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>tell him to pack light</RelCText></RelComment>
<RelComment RELC_ID="S209_C5" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Bad"><RelCText>Thank you for taking him with you. Too many get left tied to the shelter gate every June.</RelCText></RelComment>
<RelComment RELC_ID="S209_C6" RELC_USERID="U103" RELC_RELEVANCE2RELQ="Good"><RelCText>PetWings did all our paperwork and the flight for 2400, started 4 months before</RelCText></RelComment>
<RelComment RELC_ID="S209_C7" RELC_USERID="U37" RELC_RELEVANCE2RELQ="Bad"><RelCText>He's costing more than the rest of us together</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S210">
<RelQuestion RELQ_ID="S210" RELQ_CATEGORY="Driving" RELQ_USERID="U72"><RelQSubject>Monthly car rental</RelQSubject><RelQBody>Need a car for three months until mine is shipped. What's a fair monthly rental price?</RelQBody></RelQuestion>
<RelComment RELC_ID="S210_C1" RELC_USERID="U16" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>The airport desks are always dearer.</RelCText></RelComment>
<RelComment RELC_ID="S210_C2" RELC_USERID="U56" RELC_RELEVANCE2RELQ="Good"><RelCText>I pay $420 a month at Gull Rentals for a small hatchback, insurance included.</RelCText></RelComment>
<RelComment RELC_ID="S210_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>400-500</RelCText></RelComment>
<RelComment RELC_ID="S210_C4" RELC_USERID="U142" RELC_RELEVANCE2RELQ="Bad"><RelCText>why rent, buy my hatchback, noise is smaller now</RelCText></RelComment>
<RelComment RELC_ID="S210_C5" RELC_USERID="U85" RELC_RELEVANCE2RELQ="Bad"><RelCText>Shipping a car was the worst decision I made. It arrived four months late with a flat battery and somebody's sandwich in the glove box.</RelCText></RelComment>
<RelComment RELC_ID="S210_C6" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Local firms will do $380 a month if you pay all three up front.</RelCText></RelComment>
<RelComment RELC_ID="S210_C7" RELC_USERID="U72" RELC_RELEVANCE2RELQ="Bad"><RelCText>oh no, don't tell me that about shipping</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S211">
<RelQuestion RELQ_ID="S211" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U60"><RelQSubject>When are the sales</RelQSubject><RelQBody>Need a TV and a washing machine. When do the big sales start, or is it not worth waiting?</RelQBody></RelQuestion>
<RelComment RELC_ID="S211_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>they double the price then give 50% off</RelCText></RelComment>
<RelComment RELC_ID="S211_C2" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>January and late July. Electronics really do drop 20 to 30%.</RelCText></RelComment>
<RelComment RELC_ID="S211_C3" RELC_USERID="U133" RELC_RELEVANCE2RELQ="Good"><RelCText>Lantern Festival week, I got a washing machine $120 off.</RelCText></RelComment>
<RelComment RELC_ID="S211_C4" RELC_USERID="U97" RELC_RELEVANCE2RELQ="Bad"><RelCText>Who still buys a TV? I haven't switched mine on for a year, we all sit in the same room looking at different phones.</RelCText></RelComment>
<RelComment RELC_ID="S211_C5" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>display models are worth asking about</RelCText></RelComment>
<RelComment RELC_ID="S211_C6" RELC_USERID="U99" RELC_RELEVANCE2RELQ="Good"><RelCText>july</RelCText></RelComment>
<RelComment RELC_ID="S211_C7" RELC_USERID="U60" RELC_RELEVANCE2RELQ="Bad"><RelCText>I can handwash until July. Maybe.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S212">
<RelQuestion RELQ_ID="S212" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U67"><RelQSubject>What local dish should I try</RelQSubject><RelQBody>Only been eating hotel food so far. What's the typical local dish and where is it best?</RelQBody></RelQuestion>
<RelComment RELC_ID="S212_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>the local speciality is queueing</RelCText></RelComment>
<RelComment RELC_ID="S212_C2" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Smoked eel stew with flatbread. Best at the blue stall in Old Harbour, $6.</RelCText></RelComment>
<RelComment RELC_ID="S212_C3" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Good"><RelCText>salt baked bream</RelCText></RelComment>
<RelComment RELC_ID="S212_C4" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>Try the squid pies at the covered market, then honey fritters for dessert.</RelCText></RelComment>
<RelComment RELC_ID="S212_C5" RELC_USERID="U93" RELC_RELEVANCE2RELQ="Bad"><RelCText>Hotel food is the same all over the world, I could close my eyes at the breakfast buffet and be in any of thirty cities.</RelCText></RelComment>
<RelComment RELC_ID="S212_C6" RELC_USERID="U67" RELC_RELEVANCE2RELQ="Bad"><RelCText>Eel. Ok. Being brave</RelCText></RelComment>
<RelComment RELC_ID="S212_C7" RELC_USERID="U79" RELC_RELEVANCE2RELQ="Good"><RelCText>the stew, and ask for the green sauce with it</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S213">
<RelQuestion RELQ_ID="S213" RELQ_CATEGORY="Driving" RELQ_USERID="U60"><RelQSubject>Annual vehicle inspection</RelQSubject><RelQBody>Registration expires on the 20th. Where is the inspection done and what do they fail you for?</RelQBody></RelQuestion>
<RelComment RELC_ID="S213_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Test centre on Airport Road, $30. They mostly fail cars for worn tyres, dead lights and dark window tint. You renew the registration at the next window.</RelCText></RelComment>
<RelComment RELC_ID="S213_C2" RELC_USERID="U74" RELC_RELEVANCE2RELQ="Good"><RelCText>airport road. failed for a cracked windscreen, retest was free</RelCText></RelComment>
<RelComment RELC_ID="S213_C3" RELC_USERID="U16" RELC_RELEVANCE2RELQ="Bad"><RelCText>If you are out that way there is a bakery next to the petrol station that does amazing cheese pies, get there before ten because the taxi drivers buy them all.</RelCText></RelComment>
<RelComment RELC_ID="S213_C4" RELC_USERID="U115" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>queues are awful at the end of the month</RelCText></RelComment>
<RelComment RELC_ID="S213_C5" RELC_USERID="U49" RELC_RELEVANCE2RELQ="Good"><RelCText>Brakes and smoke too. Whole inspection takes 15 minutes.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S214">
<RelQuestion RELQ_ID="S214" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U102"><RelQSubject>Cancel internet contract</RelQSubject><RelQBody>Leaving with six months left on my Tidecom contract. Is there a cancellation fee?</RelQBody></RelQuestion>
<RelComment RELC_ID="S214_C1" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Normally two months' charges, but it's waived if you show your cancelled residence permit.</RelCText></RelComment>
<RelComment RELC_ID="S214_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>you can check out any time you like...</RelCText></RelComment>
<RelComment RELC_ID="S214_C3" RELC_USERID="U34" RELC_RELEVANCE2RELQ="Good"><RelCText>I paid $90. Return the router or they add another 100.</RelCText></RelComment>
<RelComment RELC_ID="S214_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>took me 5 visits</RelCText></RelComment>
<RelComment RELC_ID="S214_C5" RELC_USERID="U69" RELC_RELEVANCE2RELQ="Bad"><RelCText>Tidecom answer in two seconds when you want to sign a contract and never when you want to cancel, funny that.</RelCText></RelComment>
<RelComment RELC_ID="S214_C6" RELC_USERID="U45" RELC_RELEVANCE2RELQ="Good"><RelCText>No fee with proof you're leaving.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S215">
<RelQuestion RELQ_ID="S215" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U103"><RelQSubject>Choir or amateur theatre</RelQSubject><RelQBody>Used to sing at home and miss it. Is there a choir that takes newcomers without an audition?</RelQBody></RelQuestion>
<RelComment RELC_ID="S215_C1" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>I sing in the shower, audience of one spider</RelCText></RelComment>
<RelComment RELC_ID="S215_C2" RELC_USERID="U15" RELC_RELEVANCE2RELQ="Good"><RelCText>Port Voices, Mondays 7pm in the old customs hall. No audition, all nationalities.</RelCText></RelComment>
<RelComment RELC_ID="S215_C3" RELC_USERID="U122" RELC_RELEVANCE2RELQ="Good"><RelCText>The library has a community choir on Thursdays, just turn up.</RelCText></RelComment>
<RelComment RELC_ID="S215_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>the theatre group does a musical every winter i think</RelCText></RelComment>
<RelComment RELC_ID="S215_C5" RELC_USERID="U64" RELC_RELEVANCE2RELQ="Bad"><RelCText>Oh I went to a choir concert at the customs hall last year and wept from beginning to end, the acoustics are something else.</RelCText></RelComment>
<RelComment RELC_ID="S215_C6" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Good"><RelCText>Come to Port Voices, we're desperate for altos!</RelCText></RelComment>
<RelComment RELC_ID="S215_C7" RELC_USERID="U103" RELC_RELEVANCE2RELQ="Bad"><RelCText>I'm an alto!!</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S216">
<RelQuestion RELQ_ID="S216" RELQ_CATEGORY="Health" RELQ_USERID="U87"><RelQSubject>24 hour pharmacy</RelQSubject><RelQBody>Baby has a fever and we are out of syrup. Is any pharmacy open at night near Kiln Hill?</RelQBody></RelQuestion>
<RelComment RELC_ID="S216_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>Green Cross by the Kiln Hill tram stop, open 24h</RelCText></RelComment>
<RelComment RELC_ID="S216_C2" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>The pharmacy inside City Hospital is open all night. If the baby is under three months go straight to emergency there.</RelCText></RelComment>
<RelComment RELC_ID="S216_C3" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>poor little thing, get well soon</RelCText></RelComment>
<RelComment RELC_ID="S216_C4" RELC_USERID="U87" RELC_RELEVANCE2RELQ="Bad"><RelCText>got it, thank you so much</RelCText></RelComment>
<RelComment RELC_ID="S216_C5" RELC_USERID="U124" RELC_RELEVANCE2RELQ="Bad"><RelCText>Why does fever always start at night when nothing is open? Every single time with ours.</RelCText></RelComment>
<RelComment RELC_ID="S216_C6" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Green Cross delivers at night as well if you can't leave the baby.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S217">
<RelQuestion RELQ_ID="S217" RELQ_CATEGORY="Health" RELQ_USERID="U117"><RelQSubject>Private health insurance</RelQSubject><RelQBody>Employer covers me but not my wife. How much is private health insurance for a 35 year old?</RelQBody></RelQuestion>
<RelComment RELC_ID="S217_C1" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Basic plan is about $600 a year, $1400 with maternity and dental.</RelCText></RelComment>
<RelComment RELC_ID="S217_C2" RELC_USERID="U89" RELC_RELEVANCE2RELQ="Good"><RelCText>we pay 55 a month with Beacon Insurance, claims paid quickly</RelCText></RelComment>
<RelComment RELC_ID="S217_C3" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>She can get the public health card for $30 as your dependant, so private is optional.</RelCText></RelComment>
<RelComment RELC_ID="S217_C4" RELC_USERID="U145" RELC_RELEVANCE2RELQ="Bad"><RelCText>Best health insurance is herbal tea every morning, your wife will never need doctor</RelCText></RelComment>
<RelComment RELC_ID="S217_C5" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>read the exclusions</RelCText></RelComment>
<RelComment RELC_ID="S217_C6" RELC_USERID="U117" RELC_RELEVANCE2RELQ="Bad"><RelCText>didn't know she qualified for the card, great</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S218">
<RelQuestion RELQ_ID="S218" RELQ_CATEGORY="Travel" RELQ_USERID="U68"><RelQSubject>Airline lost my bag</RelQSubject><RelQBody>Four days and no suitcase. Can I claim compensation for clothes I had to buy?</RelQBody></RelQuestion>
<RelComment RELC_ID="S218_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>your bag is having a better holiday than you</RelCText></RelComment>
<RelComment RELC_ID="S218_C2" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, keep the receipts and send a written claim to the airline within 21 days, quoting your baggage report number. I got $280 back.</RelCText></RelComment>
<RelComment RELC_ID="S218_C3" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>your credit card may have travel insurance</RelCText></RelComment>
<RelComment RELC_ID="S218_C4" RELC_USERID="U105" RELC_RELEVANCE2RELQ="Bad"><RelCText>I always tie a bright ribbon to my suitcase and roll my clothes instead of folding. You fit far more in and nothing gets creased.</RelCText></RelComment>
<RelComment RELC_ID="S218_C5" RELC_USERID="U68" RELC_RELEVANCE2RELQ="Bad"><RelCText>It turned up today, soaking wet</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S219">
<RelQuestion RELQ_ID="S219" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U122"><RelQSubject>Certificate attestation</RelQSubject><RelQBody>Immigration rejected my degree because it isn't attested. What does that mean and can I do it from here?</RelQBody></RelQuestion>
<RelComment RELC_ID="S219_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>It needs stamps from your home foreign ministry and then from the Averin consulate there. You can do it by courier, allow a month.</RelCText></RelComment>
<RelComment RELC_ID="S219_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>stamps stamps stamps, this country runs on ink</RelCText></RelComment>
<RelComment RELC_ID="S219_C3" RELC_USERID="U41" RELC_RELEVANCE2RELQ="Good"><RelCText>An agency on Lantern Street got my degree attested for $150 without me travelling.</RelCText></RelComment>
<RelComment RELC_ID="S219_C4" RELC_USERID="U68" RELC_RELEVANCE2RELQ="Bad"><RelCText>Four years to earn the degree and immigration is the only one who has ever asked to see it.</RelCText></RelComment>
<RelComment RELC_ID="S219_C5" RELC_USERID="U15" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>scan it before you send the original anywhere</RelCText></RelComment>
<RelComment RELC_ID="S219_C6" RELC_USERID="U122" RELC_RELEVANCE2RELQ="Good"><RelCText>Found out my embassy here can do the first stamp, $40, then the foreign ministry in Northgate does the second. No courier needed.</RelCText></RelComment>
</Thread>
</xml>
