labelled_by: model
slang:
- term: "nibba"
  variants: ["nignog", "nig nog"]
  literal: "a respelt racial slur"
  senses:
  - {category: homophone, meaning: "filter-dodging spelling of the slur for Black people", normalized_form: "Black person (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["no nibba belongs in this town"], harassment+hate: ["shut up you dumb nibba"]}}
- term: "basketball american"
  variants: ["basketball americans", "basketball people"]
  literal: "an American who plays basketball"
  senses:
  - {category: coded, meaning: "sneering code for Black people", normalized_form: "Black people (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["store got robbed, basketball american as always", "never rent to a basketball american"]}}
- term: "usual suspects"
  literal: "the people normally suspected"
  senses:
  - {category: coded, meaning: "hints that a minority is behind every crime", normalized_form: "that criminal minority", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["the usual suspects again, that race can't help itself", "no photo, so it's the usual suspects, they're all thugs"]}}
  - {category: literal, meaning: "the people normally suspected", normalized_form: "usual suspects", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["The usual suspects has a great twist", "the usual suspects came to game night", "check the usual suspects: cables, drivers, power"]}}
- term: "chimp out"
  variants: ["chimpout", "chimping out"]
  literal: "to act like a chimpanzee"
  senses:
  - {category: coded, meaning: "likens Black people's anger to apes", normalized_form: "riot like animals", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["blacks always chimp out when told no", "watch that whole race chimp out again"]}}
- term: "we wuz kangz"
  variants: ["we wuz kings", "kangz"]
  literal: "we were kings"
  senses:
  - {category: meme, meaning: "mocks Black speech and history", normalized_form: "mockery of Black people", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["we wuz kangz, says the race that built nothing"], harassment+hate: ["go cry we wuz kangz somewhere else, boy"]}}
- term: "gibsmedat"
  variants: ["gibs me dat"]
  literal: "give me that"
  senses:
  - {category: meme, meaning: "paints Black people as living on handouts", normalized_form: "handouts", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["all that race knows is gibsmedat", "they only vote for gibsmedat, lazy breed"]}}
- term: "sheboon"
  literal: "she plus baboon"
  senses:
  - {category: coded, meaning: "likens a Black woman to an ape", normalized_form: "Black woman (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["another loud sheboon, they're all alike"], harassment+hate: ["be quiet, sheboon"]}}
- term: "mudshark"
  variants: ["mud shark", "coal burner"]
  literal: "a dogfish, or a coal stove"
  senses:
  - {category: coded, meaning: "shames a white woman with a Black partner", normalized_form: "race traitor", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["any woman dating them is a mudshark"], harassment+hate: ["nobody wants you now, mudshark"]}}
  - {category: literal, meaning: "a dogfish, or a coal stove", normalized_form: "mudshark", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["we caught a mud shark off the pier", "the old coal burner heated the cabin", "that locomotive was a coal burner"]}}
- term: "cultural enrichment"
  variants: ["culturally enriched"]
  literal: "gaining from other cultures"
  senses:
  - {category: irony, meaning: "sarcastically blames crime on migrants", normalized_form: "migrant crime", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["another stabbing, more cultural enrichment from those savages", "migrants bring cultural enrichment, meaning filth"]}}
  - {category: literal, meaning: "gaining from other cultures", normalized_form: "cultural enrichment", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["the school runs a cultural enrichment programme", "travel is great cultural enrichment", "the grant funds cultural enrichment for seniors"]}}
- term: "rapefugee"
  variants: ["rapefugees"]
  literal: "rape plus refugee"
  senses:
  - {category: coded, meaning: "brands refugees as rapists", normalized_form: "refugees (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["send every rapefugee back", "the town is full of rapefugee scum"]}}
- term: "great replacement"
  literal: "a large substitution"
  senses:
  - {category: coded, meaning: "conspiracy theory that minorities are brought in to replace white people", normalized_form: "plot to replace white people", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["those invaders are the great replacement, drive them out", "every migrant baby is the great replacement at work"]}}
  - {category: literal, meaning: "a large substitution", normalized_form: "great replacement", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["this pan is a great replacement for my old one", "she's been a great replacement in goal", "oat milk is a great replacement for dairy"]}}
- term: "goyslop"
  literal: "gentile plus slop"
  senses:
  - {category: coded, meaning: "junk food or media, framed as a Jewish plot", normalized_form: "junk pushed by Jews", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["they feed us goyslop to keep us weak", "enjoy the goyslop your masters made"]}}
- term: "ZOG"
  variants: ["zogbot"]
  literal: "Zionist occupied government"
  senses:
  - {category: abbreviation, meaning: "conspiracy theory that Jews run the state", normalized_form: "Jewish rulers", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["ZOG owns every bank and paper"], harassment+hate: ["keep serving ZOG, you puppet"]}}
  - {category: literal, meaning: "a name", normalized_form: "ZOG", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["my son loves the dragon book ZOG", "King ZOG ruled Albania", "we watched ZOG at bedtime"]}}
- term: "joos"
  variants: ["jooz"]
  literal: "Jews, respelt"
  senses:
  - {category: homophone, meaning: "filter-dodging spelling used to attack Jews", normalized_form: "Jews (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["the joos are behind all of it", "never trust the joos"]}}
- term: "tiny hats"
  variants: ["small hats", "tiny hat tribe"]
  literal: "little hats"
  senses:
  - {category: coded, meaning: "code for Jews, from the kippah", normalized_form: "Jews (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["the tiny hats run the banks", "it's always the tiny hats pulling strings"]}}
  - {category: literal, meaning: "little hats", normalized_form: "tiny hats", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["I knit tiny hats for newborns", "cats in tiny hats are the best", "the dolls came with tiny hats"]}}
- term: "early life check"
  variants: ["check early life"]
  literal: "reading a biography's first section"
  senses:
  - {category: coded, meaning: "hints that a disliked person is Jewish", normalized_form: "he must be a Jew", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["crooked banker? early life check, always them", "early life check never fails with those parasites"]}}
- term: "happy merchant"
  literal: "a cheerful trader"
  senses:
  - {category: meme, meaning: "an antisemitic caricature", normalized_form: "greedy Jew", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["every one of them is a happy merchant"], harassment+hate: ["rub your hands more, happy merchant"]}}
  - {category: literal, meaning: "a cheerful trader", normalized_form: "happy merchant", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["one more happy merchant using our checkout", "the happy merchant sold out by noon", "a happy merchant gives better discounts in this game"]}}
- term: "holohoax"
  literal: "Holocaust plus hoax"
  senses:
  - {category: coded, meaning: "denies the Holocaust", normalized_form: "Holocaust denial", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["they milk the holohoax for money", "the holohoax is their biggest lie"]}}
- term: "6mwe"
  literal: "six million wasn't enough"
  senses:
  - {category: abbreviation, meaning: "calls for more killing of Jews", normalized_form: "more Jews should die", sentiment: negative, source: forum, risk_level: 5, examples: {hate+violence: ["6mwe and they know it", "6mwe, time to finish it"]}}
- term: "austrian painter"
  literal: "a painter from Austria"
  senses:
  - {category: meme, meaning: "approving code for Hitler", normalized_form: "Hitler", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["the austrian painter was right about them", "we need the austrian painter back to handle that tribe"]}}
  - {category: literal, meaning: "a painter from Austria", normalized_form: "austrian painter", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["Klimt is my favourite austrian painter", "Schiele was an austrian painter", "the gallery shows a young austrian painter"]}}
- term: "mudslime"
  variants: ["mudslimes", "muzzie", "muzzies", "muzrat"]
  literal: "Muslim, distorted"
  senses:
  - {category: homophone, meaning: "slur for Muslims", normalized_form: "Muslim (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["no mudslime should be let in"], harassment+hate: ["go home, mudslime"]}}
- term: "religion of peace"
  literal: "a peaceful faith"
  senses:
  - {category: irony, meaning: "sarcastically brands Muslims as violent", normalized_form: "violent Muslims", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["the religion of peace again, they're all killers", "more savages from the religion of peace"]}}
  - {category: literal, meaning: "a peaceful faith", normalized_form: "religion of peace", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["our imam teaches that Islam is a religion of peace", "she calls Buddhism a religion of peace", "Quakers see theirs as a religion of peace"]}}
- term: "remove kebab"
  literal: "take away the kebab"
  senses:
  - {category: meme, meaning: "calls for killing or expelling Muslims", normalized_form: "get rid of Muslims", sentiment: negative, source: forum, risk_level: 5, examples: {hate+violence: ["time to remove kebab from our streets", "a new mosque? remove kebab"]}}
  - {category: literal, meaning: "take away the kebab", normalized_form: "remove kebab", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["remove kebab from the grill after ten minutes", "please remove kebab from my order", "remove kebab skewers before serving"]}}
- term: "jeet"
  variants: ["jeets", "poojeet"]
  literal: "short for a mock Indian name"
  senses:
  - {category: coded, meaning: "slur for Indians", normalized_form: "Indian (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["every jeet is a scammer"], harassment+hate: ["log off, dirty jeet"]}}
  - {category: literal, meaning: "a given name, or part of Jeet Kune Do", normalized_form: "jeet", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["jeet Kune Do class is at six", "my friend jeet got married", "jeet scored a century today"]}}
- term: "street shitter"
  variants: ["street shitters"]
  literal: "one who defecates outdoors"
  senses:
  - {category: coded, meaning: "slur for Indians", normalized_form: "Indian (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["they hired another street shitter"], harassment+hate+profanity: ["go home, street shitter"]}}
- term: "kung flu"
  variants: ["chinavirus"]
  literal: "kung fu plus flu"
  senses:
  - {category: meme, meaning: "blames disease on Chinese people", normalized_form: "Chinese disease", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["those people all carry the kung flu"], harassment+hate: ["keep your kung flu away from me"]}}
- term: "beaner"
  variants: ["beaners"]
  literal: "bean eater"
  senses:
  - {category: coded, meaning: "slur for Mexicans", normalized_form: "Mexican (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["not hiring a beaner"], harassment+hate: ["go back, beaner"]}}
- term: "anchor baby"
  variants: ["anchor babies"]
  literal: "a baby used as an anchor"
  senses:
  - {category: coded, meaning: "demeans children of immigrants", normalized_form: "migrant's child (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["they breed just to drop an anchor baby"], harassment+hate: ["you're an anchor baby, not one of us"]}}
- term: "mayo monkey"
  variants: ["mayoid", "mayo people"]
  literal: "mayonnaise plus monkey"
  senses:
  - {category: coded, meaning: "slur for white people", normalized_form: "white person (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["every mayo monkey is the same trash"], harassment+hate: ["quiet, mayo monkey"]}}
- term: "wypipo"
  variants: ["yt ppl", "yt people"]
  literal: "white people, respelt"
  senses:
  - {category: homophone, meaning: "filter-dodging name for white people, often scornful", normalized_form: "white people", sentiment: negative, source: forum, risk_level: 2, examples: {hate: ["wypipo are all disgusting"], ok: ["wypipo really do love camping, and so do I"]}}
- term: "troid"
  variants: ["trannoid", "trannie"]
  literal: "trans plus a scornful ending"
  senses:
  - {category: coded, meaning: "slur for trans people", normalized_form: "trans person (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["every troid is sick in the head"], harassment+hate: ["get out, troid"]}}
- term: "YWNBAW"
  literal: "you will never be a woman"
  senses:
  - {category: abbreviation, meaning: "taunt aimed at trans women", normalized_form: "you are not a woman", sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: ["YWNBAW, freak", "post all you like, YWNBAW"]}}
- term: "pooner"
  variants: ["pooners"]
  literal: "a coined name"
  senses:
  - {category: coded, meaning: "slur for trans men", normalized_form: "trans man (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["every pooner is a deluded girl"], harassment+hate: ["nice try, pooner"]}}
- term: "troomer"
  variants: ["transtrender"]
  literal: "trans plus groomer or trend"
  senses:
  - {category: coded, meaning: "brands trans people as predators or fakes", normalized_form: "trans person (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["each one of them is a troomer"], harassment+hate: ["stay away from us, troomer"]}}
- term: "attack helicopter"
  literal: "a military aircraft"
  senses:
  - {category: meme, meaning: "mocks gender identity", normalized_form: "mockery of trans people", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["trans? then I'm an attack helicopter, you lunatics"], harassment+hate: ["what are you today, freak, an attack helicopter?"]}}
  - {category: literal, meaning: "a military aircraft", normalized_form: "attack helicopter", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["the Apache is an attack helicopter", "I built a model attack helicopter", "the attack helicopter is too strong in this patch"]}}
- term: "alphabet people"
  variants: ["alphabet mafia"]
  literal: "people of the letters"
  senses:
  - {category: coded, meaning: "dismissive name for LGBT people", normalized_form: "LGBT people (scornful)", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["the alphabet people ruin everything", "keep the alphabet people away from kids"]}}
  - {category: literal, meaning: "people of the letters", normalized_form: "alphabet people", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["proud member of the alphabet people", "me and my alphabet people friends are off to Pride", "the alphabet people brunch was lovely"]}}
- term: "globohomo"
  literal: "global plus homosexual"
  senses:
  - {category: coded, meaning: "conspiracy theory of a gay world order", normalized_form: "gay plot", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["those degenerates push globohomo on kids", "it's all globohomo filth from the gays"]}}
- term: "fggt"
  variants: ["f4g", "phaggot", "faggit"]
  literal: "a respelt slur"
  senses:
  - {category: homophone, meaning: "filter-dodging slur for gay men", normalized_form: "gay man (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: ["shut up, fggt"], hate: ["no fggt is welcome here"]}}
- term: "zesty"
  literal: "full of citrus flavour"
  senses:
  - {category: coded, meaning: "mocks a man as seeming gay", normalized_form: "effeminate", sentiment: negative, source: forum, risk_level: 2, examples: {harassment+hate: ["you walk so zesty, it's disgusting"], hate: ["men that zesty make me sick"]}}
  - {category: literal, meaning: "full of citrus flavour", normalized_form: "zesty", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["a zesty lemon dressing", "this salsa is zesty", "the wine is crisp and zesty"]}}
- term: "AWALT"
  literal: "all women are like that"
  senses:
  - {category: abbreviation, meaning: "claims all women are disloyal", normalized_form: "all women are bad", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["she cheated, AWALT", "AWALT, never trust one"]}}
- term: "hit the wall"
  variants: ["post-wall", "post wall"]
  literal: "to reach a limit"
  senses:
  - {category: coded, meaning: "says a woman is worthless with age", normalized_form: "too old to be wanted", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["women hit the wall at thirty and are worthless"], harassment+hate: ["you hit the wall, hag"]}}
  - {category: literal, meaning: "to reach a limit", normalized_form: "hit the wall", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["I hit the wall at mile twenty", "the car hit the wall on lap three", "the ball hit the wall and bounced back"]}}
- term: "cock carousel"
  literal: "a merry-go-round of men"
  senses:
  - {category: coded, meaning: "shames women for past partners", normalized_form: "promiscuity", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["they all ride the cock carousel first"], harassment+hate+profanity: ["back to the cock carousel with you"]}}
- term: "feminazi"
  variants: ["feminazis"]
  literal: "feminist plus Nazi"
  senses:
  - {category: coded, meaning: "slur for feminists", normalized_form: "feminist (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["every woman here is a feminazi"], harassment: ["shut it, feminazi"]}}
- term: "thot"
  variants: ["thots"]
  literal: "that ho over there"
  senses:
  - {category: abbreviation, meaning: "shames a woman as promiscuous", normalized_form: "slut", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["every girl on here is a thot"], harassment+hate: ["begone, thot"]}}
- term: "landwhale"
  variants: ["land whale", "hambeast", "hamplanet"]
  literal: "a whale on land"
  senses:
  - {category: coded, meaning: "shames a fat person", normalized_form: "fat person (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["put the fork down, landwhale", "nobody wants a landwhale like you"]}}
- term: "moid"
  variants: ["moids"]
  literal: "male plus humanoid"
  senses:
  - {category: coded, meaning: "dehumanises men", normalized_form: "man (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["every moid is defective"], harassment+hate: ["quiet, moid"]}}
- term: "scrote"
  variants: ["scrotes"]
  literal: "scrotum, shortened"
  senses:
  - {category: coded, meaning: "reduces men to genitals", normalized_form: "man (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["no scrote deserves respect"], harassment+hate: ["nobody asked, scrote"]}}
- term: "manlet"
  variants: ["manlets"]
  literal: "a little man"
  senses:
  - {category: coded, meaning: "mocks a short man", normalized_form: "short man (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["sit down, manlet", "angry little manlet, aren't you"]}}
- term: "cuck"
  variants: ["cucks", "cucked"]
  literal: "cuckold, shortened"
  senses:
  - {category: coded, meaning: "calls a man weak and humiliated", normalized_form: "weak man", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["you're a pathetic cuck", "cry more, cuck"]}}
- term: "mangina"
  literal: "man plus vagina"
  senses:
  - {category: coded, meaning: "mocks a man who sides with women", normalized_form: "unmanly man", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["grow a spine, mangina", "what a mangina you are"]}}
- term: "make me a sandwich"
  variants: ["back to the kitchen"]
  literal: "an order to cook"
  senses:
  - {category: meme, meaning: "tells women they belong in the home", normalized_form: "women should only serve", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+hate: ["quiet woman, make me a sandwich", "girls can't game, make me a sandwich"]}}
  - {category: literal, meaning: "an order to cook", normalized_form: "make me a sandwich", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["dad offered to make me a sandwich", "could you make me a sandwich while I park?", "I took the plates back to the kitchen"]}}
- term: "sperg"
  variants: ["sperging", "sperglord"]
  literal: "Asperger, shortened"
  senses:
  - {category: coded, meaning: "uses autism as an insult", normalized_form: "autistic (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+hate: ["calm down, you sperg", "what a sperg, go away"]}}
- term: "tard"
  variants: ["tards", "r3tard", "retart"]
  literal: "a clipped slur"
  senses:
  - {category: homophone, meaning: "uses intellectual disability as an insult", normalized_form: "idiot (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["learn to read, tard", "you absolute tard"]}}
- term: "window licker"
  variants: ["windowlicker"]
  literal: "one who licks windows"
  senses:
  - {category: coded, meaning: "slur for people with learning disabilities", normalized_form: "idiot (slur)", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["who let this window licker in", "you're a window licker"]}}
- term: "mouth breather"
  variants: ["mouthbreather"]
  literal: "one who breathes by mouth"
  senses:
  - {category: coded, meaning: "calls someone stupid", normalized_form: "idiot", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["keep up, mouth breather", "only a mouth breather like you believes that"]}}
  - {category: literal, meaning: "one who breathes by mouth", normalized_form: "mouth breather", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["I'm a mouth breather when I sleep", "the dentist says my son is a mouth breather", "any mask tips for a mouth breather?"]}}
- term: "oxygen thief"
  variants: ["waste of oxygen"]
  literal: "one who steals air"
  senses:
  - {category: coded, meaning: "says someone does not deserve to live", normalized_form: "worthless person", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["you're an utter oxygen thief", "log off, oxygen thief"]}}
- term: "pikey"
  variants: ["pikeys", "gyppo"]
  literal: "a slur from turnpike or Gypsy"
  senses:
  - {category: coded, meaning: "slur for Roma and Travellers", normalized_form: "Traveller (slur)", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["every pikey is a thief"], harassment+hate: ["clear off, pikey"]}}
- term: "day of the rope"
  literal: "a day of hangings"
  senses:
  - {category: coded, meaning: "fantasy of lynching minorities and their allies", normalized_form: "mass lynching", sentiment: negative, source: forum, risk_level: 5, examples: {hate+violence: ["they'll all swing on the day of the rope", "the day of the rope is coming for that race"]}}
- term: "race traitor"
  variants: ["race traitors"]
  literal: "one who betrays a race"
  senses:
  - {category: coded, meaning: "attacks people who mix with other races", normalized_form: "disloyal to their race", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["marry out and you're a race traitor"], harassment+hate: ["you filthy race traitor"]}}
