<?xml version="1.0" encoding="utf-8"?>
<xml version="1.0">
<Thread THREAD_SEQUENCE="S146">
<RelQuestion RELQ_ID="S146" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U100"><RelQSubject>Laptop repair</RelQSubject><RelQBody>Spilled coffee on my laptop and it won't turn on. Who does good repairs and can they save my files?</RelQBody></RelQuestion>
<RelComment RELC_ID="S146_C1" RELC_USERID="U17" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Stop trying to turn it on.</RelCText></RelComment>
<RelComment RELC_ID="S146_C2" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>ByteWorks on Lantern Street. Free diagnosis, liquid cleaning about $70, and they can copy the files off even if the board is dead.</RelCText></RelComment>
<RelComment RELC_ID="S146_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>rice</RelCText></RelComment>
<RelComment RELC_ID="S146_C4" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>Rice does nothing except give you a laptop with rice in it.</RelCText></RelComment>
<RelComment RELC_ID="S146_C5" RELC_USERID="U119" RELC_RELEVANCE2RELQ="Good"><RelCText>byteworks saved mine after a glass of wine, 3 days</RelCText></RelComment>
<RelComment RELC_ID="S146_C6" RELC_USERID="U103" RELC_RELEVANCE2RELQ="Good"><RelCText>FixPoint in the mall does laptops and data recovery too.</RelCText></RelComment>
<RelComment RELC_ID="S146_C7" RELC_USERID="U137" RELC_RELEVANCE2RELQ="Bad"><RelCText>This is your reminder to everybody reading to back up your files tonight. I lost ten years of photos.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S147">
<RelQuestion RELQ_ID="S147" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U21"><RelQSubject>Family visa minimum salary</RelQSubject><RelQBody>I want to bring my wife and son here. What is the minimum salary for a family visa and which documents do they ask for?</RelQBody></RelQuestion>
<RelComment RELC_ID="S147_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>Minimum salary is $2400 a month. Documents: marriage certificate, birth certificate for your son, rental contract and three months of bank statements.</RelCText></RelComment>
<RelComment RELC_ID="S147_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>enjoy the peace and quiet while it lasts ;)</RelCText></RelComment>
<RelComment RELC_ID="S147_C3" RELC_USERID="U21" RELC_RELEVANCE2RELQ="Bad"><RelCText>does the housing allowance count?</RelCText></RelComment>
<RelComment RELC_ID="S147_C4" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, allowances count toward the salary if they are written in your contract.</RelCText></RelComment>
<RelComment RELC_ID="S147_C5" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>my friend got it with less but he works for the port authority</RelCText></RelComment>
<RelComment RELC_ID="S147_C6" RELC_USERID="U66" RELC_RELEVANCE2RELQ="Bad"><RelCText>same situation here, following</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S148">
<RelQuestion RELQ_ID="S148" RELQ_CATEGORY="Travel" RELQ_USERID="U71"><RelQSubject>Best month for parents to visit</RelQSubject><RelQBody>They are in their seventies and don't cope with heat. When is the weather nicest?</RelQBody></RelQuestion>
<RelComment RELC_ID="S148_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>whichever month you're away</RelCText></RelComment>
<RelComment RELC_ID="S148_C2" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>April or October. Around 22 degrees, dry and not crowded.</RelCText></RelComment>
<RelComment RELC_ID="S148_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>october, sea is still warm</RelCText></RelComment>
<RelComment RELC_ID="S148_C4" RELC_USERID="U44" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Just not August.</RelCText></RelComment>
<RelComment RELC_ID="S148_C5" RELC_USERID="U116" RELC_RELEVANCE2RELQ="Bad"><RelCText>Mine came for two weeks and stayed for four months, the weather was too nice</RelCText></RelComment>
<RelComment RELC_ID="S148_C6" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>October it is, thank you</RelCText></RelComment>
<RelComment RELC_ID="S148_C7" RELC_USERID="U62" RELC_RELEVANCE2RELQ="Good"><RelCText>Spring. My parents came in early May and walked everywhere.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S149">
<RelQuestion RELQ_ID="S149" RELQ_CATEGORY="Banking" RELQ_USERID="U40"><RelQSubject>Credit card with no annual fee</RelQSubject><RelQBody>Does any bank here offer a credit card without a yearly fee? Only need it for booking flights.</RelQBody></RelQuestion>
<RelComment RELC_ID="S149_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>credit cards are a trap, my cousin owes 20k</RelCText></RelComment>
<RelComment RELC_ID="S149_C2" RELC_USERID="U15" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>most are free the first year, then they sting you</RelCText></RelComment>
<RelComment RELC_ID="S149_C3" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Coastal Savings Blue card has no annual fee as long as your salary goes there.</RelCText></RelComment>
<RelComment RELC_ID="S149_C4" RELC_USERID="U112" RELC_RELEVANCE2RELQ="Bad"><RelCText>what is the interest on that one?</RelCText></RelComment>
<RelComment RELC_ID="S149_C5" RELC_USERID="U52" RELC_RELEVANCE2RELQ="Good"><RelCText>I have the Blue credit card too, four years and never paid a fee. Works fine for flights.</RelCText></RelComment>
<RelComment RELC_ID="S149_C6" RELC_USERID="U40" RELC_RELEVANCE2RELQ="Bad"><RelCText>cheers</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S150">
<RelQuestion RELQ_ID="S150" RELQ_CATEGORY="Housing" RELQ_USERID="U136"><RelQSubject>Who pays for water heater repair</RelQSubject><RelQBody>Water heater died and the landlord says repairs are my problem. Tenant or landlord, who pays?</RelQBody></RelQuestion>
<RelComment RELC_ID="S150_C1" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>What does the contract say under maintenance?</RelCText></RelComment>
<RelComment RELC_ID="S150_C2" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>Landlord pays for anything fixed to the building, including the water heater. The tenant only covers small repairs under $50.</RelCText></RelComment>
<RelComment RELC_ID="S150_C3" RELC_USERID="U35" RELC_RELEVANCE2RELQ="Good"><RelCText>Landlord.</RelCText></RelComment>
<RelComment RELC_ID="S150_C4" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>cold showers build character</RelCText></RelComment>
<RelComment RELC_ID="S150_C5" RELC_USERID="U54" RELC_RELEVANCE2RELQ="Bad"><RelCText>Ours made a noise like a ship's horn for months before it died. I almost miss it.</RelCText></RelComment>
<RelComment RELC_ID="S150_C6" RELC_USERID="U136" RELC_RELEVANCE2RELQ="Good"><RelCText>Checked with the rent tribunal: he has 7 days to repair it, after that I can pay and deduct it from the rent.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S151">
<RelQuestion RELQ_ID="S151" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U139"><RelQSubject>Cracked phone screen</RelQSubject><RelQBody>Dropped my phone on the cobbles. Where can I get the screen replaced quickly and roughly how much?</RelQBody></RelQuestion>
<RelComment RELC_ID="S151_C1" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>cobbles 1, phone 0</RelCText></RelComment>
<RelComment RELC_ID="S151_C2" RELC_USERID="U19" RELC_RELEVANCE2RELQ="Good"><RelCText>Repair stalls under the bus station replace a screen in 30 minutes, $40 to $90 depending on the model.</RelCText></RelComment>
<RelComment RELC_ID="S151_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>back up your photos before handing it to anyone</RelCText></RelComment>
<RelComment RELC_ID="S151_C4" RELC_USERID="U103" RELC_RELEVANCE2RELQ="Good"><RelCText>FixPoint in Pier Mall, paid $75, same day with 3 months warranty</RelCText></RelComment>
<RelComment RELC_ID="S151_C5" RELC_USERID="U139" RELC_RELEVANCE2RELQ="Bad"><RelCText>thx, typing this through broken glass</RelCText></RelComment>
<RelComment RELC_ID="S151_C6" RELC_USERID="U25" RELC_RELEVANCE2RELQ="Bad"><RelCText>My screen has been cracked for two years, you stop seeing it after a while</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S152">
<RelQuestion RELQ_ID="S152" RELQ_CATEGORY="Driving" RELQ_USERID="U51"><RelQSubject>Buying a used car</RelQSubject><RelQBody>Budget is $6000. Where is a good place to look for a second hand car and what should I check?</RelQBody></RelQuestion>
<RelComment RELC_ID="S152_C1" RELC_USERID="U142" RELC_RELEVANCE2RELQ="Bad"><RelCText>Selling 2009 hatchback, lady driven, small noise only, inbox me</RelCText></RelComment>
<RelComment RELC_ID="S152_C2" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>The Saturday car market behind the stadium has plenty at that price. Check underneath for rust and pay $40 for an inspection before you buy.</RelCText></RelComment>
<RelComment RELC_ID="S152_C3" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Look at the leaving-town ads in June, people sell used cars cheap. Ask for service history and check there are no unpaid fines.</RelCText></RelComment>
<RelComment RELC_ID="S152_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>stick to japanese</RelCText></RelComment>
<RelComment RELC_ID="S152_C5" RELC_USERID="U70" RELC_RELEVANCE2RELQ="Bad"><RelCText>I had a second hand car once. Good times. Then the door fell off.</RelCText></RelComment>
<RelComment RELC_ID="S152_C6" RELC_USERID="U56" RELC_RELEVANCE2RELQ="Good"><RelCText>Classifieds here. Take a mechanic along and make sure the AC blows cold.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S153">
<RelQuestion RELQ_ID="S153" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U134"><RelQSubject>Monthly grocery budget</RelQSubject><RelQBody>How much does a couple spend on groceries per month, and which supermarket is cheapest?</RelQBody></RelQuestion>
<RelComment RELC_ID="S153_C1" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>About $450 a month for two. Brinmart is the cheapest supermarket, and buy vegetables at the street market.</RelCText></RelComment>
<RelComment RELC_ID="S153_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>depends if you need imported cheese to survive</RelCText></RelComment>
<RelComment RELC_ID="S153_C3" RELC_USERID="U92" RELC_RELEVANCE2RELQ="Good"><RelCText>we spend 400ish, mostly at brinmart</RelCText></RelComment>
<RelComment RELC_ID="S153_C4" RELC_USERID="U71" RELC_RELEVANCE2RELQ="Bad"><RelCText>The best thing I ever bought was a slow cooker. Throw everything in before work, come home to a hot dinner, and there is only one pot to wash.</RelCText></RelComment>
<RelComment RELC_ID="S153_C5" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>I have teenagers. I don't want to talk about it.</RelCText></RelComment>
<RelComment RELC_ID="S153_C6" RELC_USERID="U30" RELC_RELEVANCE2RELQ="Good"><RelCText>Two of us, $500 including wine. The co-op in Westdock is cheapest for meat.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S154">
<RelQuestion RELQ_ID="S154" RELQ_CATEGORY="Phones and Internet" RELQ_USERID="U148"><RelQSubject>Internet down in Northgate?</RelQSubject><RelQBody>Nothing since 9 this morning and the helpline just plays music. Anyone know when it will be back?</RelQBody></RelQuestion>
<RelComment RELC_ID="S154_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>down here too</RelCText></RelComment>
<RelComment RELC_ID="S154_C2" RELC_USERID="U69" RELC_RELEVANCE2RELQ="Bad"><RelCText>same in saltmarket</RelCText></RelComment>
<RelComment RELC_ID="S154_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>I spoke to my family today. They seem nice.</RelCText></RelComment>
<RelComment RELC_ID="S154_C4" RELC_USERID="U19" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Saw a crew digging by the roundabout, could be related.</RelCText></RelComment>
<RelComment RELC_ID="S154_C5" RELC_USERID="U148" RELC_RELEVANCE2RELQ="Bad"><RelCText>40 minutes on hold now</RelCText></RelComment>
<RelComment RELC_ID="S154_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>and they will still bill us the full month</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S155">
<RelQuestion RELQ_ID="S155" RELQ_CATEGORY="Visas and Permits" RELQ_USERID="U26"><RelQSubject>New passport, old visa</RelQSubject><RelQBody>I just renewed my passport and the visa sticker is still in the old one. Do I need to transfer it before I travel?</RelQBody></RelQuestion>
<RelComment RELC_ID="S155_C1" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>I travelled with both once and nobody said anything but that was years ago</RelCText></RelComment>
<RelComment RELC_ID="S155_C2" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>You must transfer the visa within 30 days. Take both passports to immigration, it's free and done while you wait.</RelCText></RelComment>
<RelComment RELC_ID="S155_C3" RELC_USERID="U53" RELC_RELEVANCE2RELQ="Bad"><RelCText>How long did your embassy take to renew? Mine is hopeless</RelCText></RelComment>
<RelComment RELC_ID="S155_C4" RELC_USERID="U26" RELC_RELEVANCE2RELQ="Bad"><RelCText>about a month</RelCText></RelComment>
<RelComment RELC_ID="S155_C5" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Transfer it first. The airport gates read the passport number and yours will not match.</RelCText></RelComment>
<RelComment RELC_ID="S155_C6" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>My new passport photo makes me look like a wanted man</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S156">
<RelQuestion RELQ_ID="S156" RELQ_CATEGORY="Shopping and Food" RELQ_USERID="U65"><RelQSubject>Gluten free bread</RelQSubject><RelQBody>Daughter is coeliac. Which shops or bakeries sell gluten free bread and pasta?</RelQBody></RelQuestion>
<RelComment RELC_ID="S156_C1" RELC_USERID="U44" RELC_RELEVANCE2RELQ="Good"><RelCText>Big Brinmart in Northgate has a whole gluten free aisle.</RelCText></RelComment>
<RelComment RELC_ID="S156_C2" RELC_USERID="U132" RELC_RELEVANCE2RELQ="Bad"><RelCText>Nobody was gluten free twenty years ago, now it's every second person at a dinner party.</RelCText></RelComment>
<RelComment RELC_ID="S156_C3" RELC_USERID="U65" RELC_RELEVANCE2RELQ="Bad"><RelCText>It's a medical condition, not a hobby.</RelCText></RelComment>
<RelComment RELC_ID="S156_C4" RELC_USERID="U11" RELC_RELEVANCE2RELQ="Good"><RelCText>Millstone Bakery does fresh gluten free bread on Tuesdays and Fridays, separate kitchen.</RelCText></RelComment>
<RelComment RELC_ID="S156_C5" RELC_USERID="U96" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>The hospital dietitian may have a list.</RelCText></RelComment>
<RelComment RELC_ID="S156_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>health shop on lantern st, pricey but good pasta</RelCText></RelComment>
<RelComment RELC_ID="S156_C7" RELC_USERID="U12" RELC_RELEVANCE2RELQ="Bad"><RelCText>poor love, hope you find some nice treats for her</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S157">
<RelQuestion RELQ_ID="S157" RELQ_CATEGORY="Housing" RELQ_USERID="U131"><RelQSubject>Rent increase of 20%</RelQSubject><RelQBody>Landlord wants 20% more when the contract renews. Is there a legal limit on rent increases?</RelQBody></RelQuestion>
<RelComment RELC_ID="S157_C1" RELC_USERID="U5" RELC_RELEVANCE2RELQ="Good"><RelCText>The limit is 7% a year, with 60 days written notice.</RelCText></RelComment>
<RelComment RELC_ID="S157_C2" RELC_USERID="U28" RELC_RELEVANCE2RELQ="Good"><RelCText>max 7. refuse and keep paying the old rent, he can't evict you for it</RelCText></RelComment>
<RelComment RELC_ID="S157_C3" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>Landlords here think there is no limit to what people will pay. Rent goes up, salary stays the same, and nobody in the government cares.</RelCText></RelComment>
<RelComment RELC_ID="S157_C4" RELC_USERID="U16" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Look at what similar flats go for before you start a fight.</RelCText></RelComment>
<RelComment RELC_ID="S157_C5" RELC_USERID="U131" RELC_RELEVANCE2RELQ="Bad"><RelCText>Do you have a link I can show him?</RelCText></RelComment>
<RelComment RELC_ID="S157_C6" RELC_USERID="U8" RELC_RELEVANCE2RELQ="Good"><RelCText>Here's the 7% rule: http://example.com/cityhall/rent</RelCText></RelComment>
<RelComment RELC_ID="S157_C7" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>frame it and give it to him as a present</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S158">
<RelQuestion RELQ_ID="S158" RELQ_CATEGORY="Schools" RELQ_USERID="U107"><RelQSubject>Part time masters</RelQSubject><RelQBody>Does the university offer an evening MBA or masters taught in English? What are the fees?</RelQBody></RelQuestion>
<RelComment RELC_ID="S158_C1" RELC_USERID="U33" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, two years, three evenings a week, all in English. $9000 total.</RelCText></RelComment>
<RelComment RELC_ID="S158_C2" RELC_USERID="U144" RELC_RELEVANCE2RELQ="Bad"><RelCText>Get accredited masters degree in 7 days, no classes no exams, low fees</RelCText></RelComment>
<RelComment RELC_ID="S158_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>check it's recognised back home</RelCText></RelComment>
<RelComment RELC_ID="S158_C4" RELC_USERID="U68" RELC_RELEVANCE2RELQ="Bad"><RelCText>Everyone in my office has an MBA and none of them can work the printer.</RelCText></RelComment>
<RelComment RELC_ID="S158_C5" RELC_USERID="U86" RELC_RELEVANCE2RELQ="Good"><RelCText>The university also has evening masters in logistics and IT, about $3500 a year. Applications close in May.</RelCText></RelComment>
<RelComment RELC_ID="S158_C6" RELC_USERID="U107" RELC_RELEVANCE2RELQ="Bad"><RelCText>Logistics sounds right, thank you</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S159">
<RelQuestion RELQ_ID="S159" RELQ_CATEGORY="Schools" RELQ_USERID="U94"><RelQSubject>State school for foreign kids</RelQSubject><RelQBody>Can foreign children attend state schools, and do they get help with the language?</RelQBody></RelQuestion>
<RelComment RELC_ID="S159_C1" RELC_USERID="U10" RELC_RELEVANCE2RELQ="Good"><RelCText>Yes, free with a residence permit. New children get a year of extra language lessons.</RelCText></RelComment>
<RelComment RELC_ID="S159_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>easier if they're under 10 i'd say</RelCText></RelComment>
<RelComment RELC_ID="S159_C3" RELC_USERID="U72" RELC_RELEVANCE2RELQ="Good"><RelCText>Both mine go to the state school in Saltmarket. There's a welcome class every morning and they were fluent by summer.</RelCText></RelComment>
<RelComment RELC_ID="S159_C4" RELC_USERID="U121" RELC_RELEVANCE2RELQ="Bad"><RelCText>Children pick up any language like sponges, it's we parents who need help. Mine correct me in shops now, loudly.</RelCText></RelComment>
<RelComment RELC_ID="S159_C5" RELC_USERID="U67" RELC_RELEVANCE2RELQ="Good"><RelCText>they can</RelCText></RelComment>
<RelComment RELC_ID="S159_C6" RELC_USERID="U94" RELC_RELEVANCE2RELQ="Bad"><RelCText>That would save us a fortune</RelCText></RelComment>
<RelComment RELC_ID="S159_C7" RELC_USERID="U143" RELC_RELEVANCE2RELQ="Bad"><RelCText>hello madam do you need nanny</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S160">
<RelQuestion RELQ_ID="S160" RELQ_CATEGORY="Jobs" RELQ_USERID="U2"><RelQSubject>Recruiter asking for a fee</RelQSubject><RelQBody>An agency says I have a hotel job but must pay $400 processing fee first. Is this normal?</RelQBody></RelQuestion>
<RelComment RELC_ID="S160_C1" RELC_USERID="U3" RELC_RELEVANCE2RELQ="Good"><RelCText>No, it's a scam. Agencies are paid by the employer and charging workers a fee is illegal.</RelCText></RelComment>
<RelComment RELC_ID="S160_C2" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Don't pay. Ring the hotel directly and ask if the job exists.</RelCText></RelComment>
<RelComment RELC_ID="S160_C3" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>I can not give you a job for only $200</RelCText></RelComment>
<RelComment RELC_ID="S160_C4" RELC_USERID="U87" RELC_RELEVANCE2RELQ="Bad"><RelCText>which hotel? I applied to a few</RelCText></RelComment>
<RelComment RELC_ID="S160_C5" RELC_USERID="U11" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>There's a register of licensed agencies somewhere on the labour office site.</RelCText></RelComment>
<RelComment RELC_ID="S160_C6" RELC_USERID="U118" RELC_RELEVANCE2RELQ="Good"><RelCText>Not normal. A friend paid and there was no job and then no agency.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S161">
<RelQuestion RELQ_ID="S161" RELQ_CATEGORY="Health" RELQ_USERID="U147"><RelQSubject>Sick note rules</RelQSubject><RelQBody>Off work with a bad stomach. From which day do I need a doctor's certificate?</RelQBody></RelQuestion>
<RelComment RELC_ID="S161_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>From the third day.</RelCText></RelComment>
<RelComment RELC_ID="S161_C2" RELC_USERID="U7" RELC_RELEVANCE2RELQ="Bad"><RelCText>was it the airport sandwich</RelCText></RelComment>
<RelComment RELC_ID="S161_C3" RELC_USERID="U39" RELC_RELEVANCE2RELQ="Good"><RelCText>two days self certified, then a note from any licensed doctor</RelCText></RelComment>
<RelComment RELC_ID="S161_C4" RELC_USERID="U50" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>some companies are stricter, ask HR</RelCText></RelComment>
<RelComment RELC_ID="S161_C5" RELC_USERID="U92" RELC_RELEVANCE2RELQ="Bad"><RelCText>Flat lemonade and dry toast, that's what my grandmother gave us for a bad stomach and for most other things too.</RelCText></RelComment>
<RelComment RELC_ID="S161_C6" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Day three, and the health centre can issue the certificate by phone.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S162">
<RelQuestion RELQ_ID="S162" RELQ_CATEGORY="Health" RELQ_USERID="U128"><RelQSubject>Feeling low, counsellor?</RelQSubject><RelQBody>I have been here eight months and on paper everything is fine. Good job, nice flat, sea view, the lot. But I don't sleep well, I've stopped answering messages from friends at home, and at weekends I sometimes don't speak to anyone from Friday to Monday. I thought it was homesickness and would pass but it seems to be getting heavier instead. I would like to talk to a professional, in English, and I would rather my employer didn't find out through the insurance. Can anyone recommend a counsellor, and tell me roughly what a session costs if I pay myself?</RelQBody></RelQuestion>
<RelComment RELC_ID="S162_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Good"><RelCText>Well done for asking. Harbour Counselling has English speaking therapists, $60 a session, sliding scale if you need it. Fully confidential. I went for six months in my first year, when I felt very much as you describe, and it was the best money I have spent here. They usually have an evening slot within a week or so.</RelCText></RelComment>
<RelComment RELC_ID="S162_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>month eight was my worst too. hang in there</RelCText></RelComment>
<RelComment RELC_ID="S162_C3" RELC_USERID="U96" RELC_RELEVANCE2RELQ="Good"><RelCText>Your health centre can refer you for eight free sessions and the employer is never told.</RelCText></RelComment>
<RelComment RELC_ID="S162_C4" RELC_USERID="U20" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Come to the Saturday beach run, no pressure to talk.</RelCText></RelComment>
<RelComment RELC_ID="S162_C5" RELC_USERID="U130" RELC_RELEVANCE2RELQ="Bad"><RelCText>sea view and still complaining</RelCText></RelComment>
<RelComment RELC_ID="S162_C6" RELC_USERID="U84" RELC_RELEVANCE2RELQ="Good"><RelCText>University psychology clinic, $20.</RelCText></RelComment>
<RelComment RELC_ID="S162_C7" RELC_USERID="U128" RELC_RELEVANCE2RELQ="Bad"><RelCText>I've made an appointment. Thank you, really.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S163">
<RelQuestion RELQ_ID="S163" RELQ_CATEGORY="Jobs" RELQ_USERID="U50"><RelQSubject>Notice period</RelQSubject><RelQBody>Got a better offer. How much notice do I have to give if I resign after 18 months?</RelQBody></RelQuestion>
<RelComment RELC_ID="S163_C1" RELC_USERID="U9" RELC_RELEVANCE2RELQ="Bad"><RelCText>Well done you!</RelCText></RelComment>
<RelComment RELC_ID="S163_C2" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>One month notice if you've worked under two years, two months after that. Resign in writing.</RelCText></RelComment>
<RelComment RELC_ID="S163_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>get the new offer signed before you say anything</RelCText></RelComment>
<RelComment RELC_ID="S163_C4" RELC_USERID="U16" RELC_RELEVANCE2RELQ="Bad"><RelCText>When I resigned they gave me a cake with my name spelled wrong. Eighteen months is about when everybody starts looking, I've noticed.</RelCText></RelComment>
<RelComment RELC_ID="S163_C5" RELC_USERID="U102" RELC_RELEVANCE2RELQ="Good"><RelCText>30 days</RelCText></RelComment>
<RelComment RELC_ID="S163_C6" RELC_USERID="U50" RELC_RELEVANCE2RELQ="Bad"><RelCText>one month, good. counting down</RelCText></RelComment>
<RelComment RELC_ID="S163_C7" RELC_USERID="U24" RELC_RELEVANCE2RELQ="Good"><RelCText>A month, unless your contract says longer.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S164">
<RelQuestion RELQ_ID="S164" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U113"><RelQSubject>Public holidays this year</RelQSubject><RelQBody>Is Founders Day a day off for private companies too, or only government?</RelQBody></RelQuestion>
<RelComment RELC_ID="S164_C1" RELC_USERID="U4" RELC_RELEVANCE2RELQ="Good"><RelCText>Everyone. It's a paid public holiday, and double pay if you have to work.</RelCText></RelComment>
<RelComment RELC_ID="S164_C2" RELC_USERID="U39" RELC_RELEVANCE2RELQ="Good"><RelCText>off for all</RelCText></RelComment>
<RelComment RELC_ID="S164_C3" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>not in my company lol</RelCText></RelComment>
<RelComment RELC_ID="S164_C4" RELC_USERID="U95" RELC_RELEVANCE2RELQ="Bad"><RelCText>Government gets a day off if somebody sneezes, while private companies would have us in during an earthquake.</RelCText></RelComment>
<RelComment RELC_ID="S164_C5" RELC_USERID="U90" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>if it lands on a weekend i'm not sure you get it back</RelCText></RelComment>
<RelComment RELC_ID="S164_C6" RELC_USERID="U113" RELC_RELEVANCE2RELQ="Bad"><RelCText>Forwarding to my boss</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S165">
<RelQuestion RELQ_ID="S165" RELQ_CATEGORY="Banking" RELQ_USERID="U27"><RelQSubject>Fixed deposit rates</RelQSubject><RelQBody>Have $10000 sitting in my current account doing nothing. Which bank pays the best interest on savings?</RelQBody></RelQuestion>
<RelComment RELC_ID="S165_C1" RELC_USERID="U141" RELC_RELEVANCE2RELQ="Bad"><RelCText>Put your savings in SeaCoin, best interest 40% monthly guaranteed, better than any bank</RelCText></RelComment>
<RelComment RELC_ID="S165_C2" RELC_USERID="U6" RELC_RELEVANCE2RELQ="Good"><RelCText>Coastal Savings pays 3.8% on a one year fixed deposit, Harbour Bank 3.2%.</RelCText></RelComment>
<RelComment RELC_ID="S165_C3" RELC_USERID="U79" RELC_RELEVANCE2RELQ="Good"><RelCText>Post office savings account, 4% and government backed. Minimum $5000.</RelCText></RelComment>
<RelComment RELC_ID="S165_C4" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>it could do nothing at my place</RelCText></RelComment>
<RelComment RELC_ID="S165_C5" RELC_USERID="U42" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>think about which currency you'll need it in later</RelCText></RelComment>
<RelComment RELC_ID="S165_C6" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>ignore the coin guy</RelCText></RelComment>
<RelComment RELC_ID="S165_C7" RELC_USERID="U27" RELC_RELEVANCE2RELQ="Bad"><RelCText>post office, who knew</RelCText></RelComment>
<RelComment RELC_ID="S165_C8" RELC_USERID="U52" RELC_RELEVANCE2RELQ="Good"><RelCText>Another vote for the post office, interest is paid quarterly.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S166">
<RelQuestion RELQ_ID="S166" RELQ_CATEGORY="Sport and Culture" RELQ_USERID="U118"><RelQSubject>Cycling, is it safe</RelQSubject><RelQBody>Thinking of cycling to work from Heron Bay to Westdock. Are there bike lanes or is it madness?</RelQBody></RelQuestion>
<RelComment RELC_ID="S166_C1" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>madness, but scenic</RelCText></RelComment>
<RelComment RELC_ID="S166_C2" RELC_USERID="U108" RELC_RELEVANCE2RELQ="Good"><RelCText>There's a separate bike lane along the seafront the whole way, 25 minutes. Safe if you stay off the coast road.</RelCText></RelComment>
<RelComment RELC_ID="S166_C3" RELC_USERID="U48" RELC_RELEVANCE2RELQ="Good"><RelCText>I ride it daily, no problems.</RelCText></RelComment>
<RelComment RELC_ID="S166_C4" RELC_USERID="U17" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>get a serious lock</RelCText></RelComment>
<RelComment RELC_ID="S166_C5" RELC_USERID="U62" RELC_RELEVANCE2RELQ="Bad"><RelCText>Cyclists here ignore every red light and then shout at me for being on the road I pay for.</RelCText></RelComment>
<RelComment RELC_ID="S166_C6" RELC_USERID="U108" RELC_RELEVANCE2RELQ="Bad"><RelCText>Here we go.</RelCText></RelComment>
<RelComment RELC_ID="S166_C7" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>fine apart from the tram rails at the bridge, cross them straight</RelCText></RelComment>
<RelComment RELC_ID="S166_C8" RELC_USERID="U118" RELC_RELEVANCE2RELQ="Bad"><RelCText>Buying a bike on Saturday</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S167">
<RelQuestion RELQ_ID="S167" RELQ_CATEGORY="Pets" RELQ_USERID="U110"><RelQSubject>Pet sitter over the holidays</RelQSubject><RelQBody>Away for three weeks in December. Who looks after your dog when you travel, and what do kennels cost?</RelQBody></RelQuestion>
<RelComment RELC_ID="S167_C1" RELC_USERID="U47" RELC_RELEVANCE2RELQ="Good"><RelCText>Quarry Road Kennels, $18 a night with two walks. Book now since December fills up.</RelCText></RelComment>
<RelComment RELC_ID="S167_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Good"><RelCText>we use a sitter from the vet's notice board, she stays at our flat with the dog for $15 a day</RelCText></RelComment>
<RelComment RELC_ID="S167_C3" RELC_USERID="U127" RELC_RELEVANCE2RELQ="Bad"><RelCText>Three weeks, lucky you. Going anywhere nice?</RelCText></RelComment>
<RelComment RELC_ID="S167_C4" RELC_USERID="U15" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>maybe swap favours with a neighbour</RelCText></RelComment>
<RelComment RELC_ID="S167_C5" RELC_USERID="U73" RELC_RELEVANCE2RELQ="Bad"><RelCText>I always feel guilty when I travel, my dog sits in the suitcase and looks at me.</RelCText></RelComment>
<RelComment RELC_ID="S167_C6" RELC_USERID="U114" RELC_RELEVANCE2RELQ="Good"><RelCText>Wag Club boards dogs for $22 a night and sends photos.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S168">
<RelQuestion RELQ_ID="S168" RELQ_CATEGORY="Driving" RELQ_USERID="U65"><RelQSubject>Car insurance cost</RelQSubject><RelQBody>Roughly how much is full insurance on a five year old sedan? Is third party enough?</RelQBody></RelQuestion>
<RelComment RELC_ID="S168_C1" RELC_USERID="U51" RELC_RELEVANCE2RELQ="Bad"><RelCText>What sedan? I'm looking for one about that age if you ever sell.</RelCText></RelComment>
<RelComment RELC_ID="S168_C2" RELC_USERID="U17" RELC_RELEVANCE2RELQ="Good"><RelCText>Full cover is about 3% of the car's value, so $300 to $400 a year. Third party is $110 but won't pay for your own car.</RelCText></RelComment>
<RelComment RELC_ID="S168_C3" RELC_USERID="U55" RELC_RELEVANCE2RELQ="Good"><RelCText>Get full. I pay $340.</RelCText></RelComment>
<RelComment RELC_ID="S168_C4" RELC_USERID="U2" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>bring a no claims letter from home</RelCText></RelComment>
<RelComment RELC_ID="S168_C5" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>with these drivers I'd want a tank</RelCText></RelComment>
<RelComment RELC_ID="S168_C6" RELC_USERID="U20" RELC_RELEVANCE2RELQ="Good"><RelCText>Third party is only enough if you could afford to replace the car tomorrow.</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S169">
<RelQuestion RELQ_ID="S169" RELQ_CATEGORY="Travel" RELQ_USERID="U62"><RelQSubject>Weekend trip ideas</RelQSubject><RelQBody>Have a car and two free days. Where can we go within three hours drive?</RelQBody></RelQuestion>
<RelComment RELC_ID="S169_C1" RELC_USERID="U16" RELC_RELEVANCE2RELQ="Good"><RelCText>Drive up to Lake Orrin, two hours. Cabins, pine forest and much cooler air.</RelCText></RelComment>
<RelComment RELC_ID="S169_C2" RELC_USERID="U74" RELC_RELEVANCE2RELQ="Good"><RelCText>The wine villages south of Cape Tern make a great weekend, stay in one of the farm guesthouses.</RelCText></RelComment>
<RelComment RELC_ID="S169_C3" RELC_USERID="U14" RELC_RELEVANCE2RELQ="Bad"><RelCText>three hours gets you to the other side of the Northgate roundabout</RelCText></RelComment>
<RelComment RELC_ID="S169_C4" RELC_USERID="U93" RELC_RELEVANCE2RELQ="Bad"><RelCText>room for one more? :P</RelCText></RelComment>
<RelComment RELC_ID="S169_C5" RELC_USERID="U62" RELC_RELEVANCE2RELQ="Bad"><RelCText>Lake sounds perfect</RelCText></RelComment>
<RelComment RELC_ID="S169_C6" RELC_USERID="U42" RELC_RELEVANCE2RELQ="Good"><RelCText>hot springs at Velmoor, 90 min drive</RelCText></RelComment>
</Thread>
<Thread THREAD_SEQUENCE="S170">
<RelQuestion RELQ_ID="S170" RELQ_CATEGORY="Pets" RELQ_USERID="U111"><RelQSubject>Parrot food</RelQSubject><RelQBody>Where can I buy proper pellets for an african grey? Supermarket only has seeds.</RelQBody></RelQuestion>
<RelComment RELC_ID="S170_C1" RELC_USERID="U18" RELC_RELEVANCE2RELQ="Bad"><RelCText>have you asked him</RelCText></RelComment>
<RelComment RELC_ID="S170_C2" RELC_USERID="U2" RELC_RELEVANCE2RELQ="Bad"><RelCText>my uncle had a parrot that could do the doorbell</RelCText></RelComment>
<RelComment RELC_ID="S170_C3" RELC_USERID="U113" RELC_RELEVANCE2RELQ="PotentiallyUseful"><RelCText>Might have to order online, never noticed any here.</RelCText></RelComment>
<RelComment RELC_ID="S170_C4" RELC_USERID="U54" RELC_RELEVANCE2RELQ="Bad"><RelCText>Are they noisy? thinking of getting one</RelCText></RelComment>
<RelComment RELC_ID="S170_C5" RELC_USERID="U111" RELC_RELEVANCE2RELQ="Bad"><RelCText>Very. Still looking for the pellets, anyone?</RelCText></RelComment>
</Thread>
</xml>
