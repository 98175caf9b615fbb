labelled_by: model
slang:
- term: "lol"
  literal: "laughing out loud"
  senses:
  - {category: abbreviation, meaning: "that is funny", normalized_form: "haha", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["lol I wore two different shoes today"]}}
- term: "lmao"
  variants: ["lmfao"]
  literal: "laughing my ass off"
  senses:
  - {category: abbreviation, meaning: "very funny", normalized_form: "hilarious", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["lmao the dog took the whole pizza"]}}
- term: "tbh"
  literal: "to be honest"
  senses:
  - {category: abbreviation, meaning: "marks a frank opinion", normalized_form: "honestly", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["tbh I preferred the book"]}}
- term: "ngl"
  literal: "not gonna lie"
  senses:
  - {category: abbreviation, meaning: "marks an admission", normalized_form: "honestly", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["ngl that ending got me"]}}
- term: "imo"
  variants: ["imho"]
  literal: "in my opinion"
  senses:
  - {category: abbreviation, meaning: "marks an opinion", normalized_form: "I think", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["imo the blue one looks better"]}}
- term: "smh"
  literal: "shaking my head"
  senses:
  - {category: abbreviation, meaning: "disappointment", normalized_form: "how disappointing", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["train is late again smh"]}}
- term: "iykyk"
  literal: "if you know you know"
  senses:
  - {category: abbreviation, meaning: "an inside joke", normalized_form: "inside joke", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["third floor vending machine, iykyk"]}}
- term: "fr"
  literal: "for real"
  senses:
  - {category: abbreviation, meaning: "sincere agreement", normalized_form: "really", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["this week was long fr"]}}
- term: "fomo"
  literal: "fear of missing out"
  senses:
  - {category: abbreviation, meaning: "worry about being left out", normalized_form: "fear of missing out", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["bought the ticket out of pure fomo"]}}
- term: "tl;dr"
  variants: ["tldr"]
  literal: "too long; didn't read"
  senses:
  - {category: abbreviation, meaning: "a summary", normalized_form: "in short", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["tldr: restart the router"]}}
- term: "wtf"
  literal: "what the fuck"
  senses:
  - {category: abbreviation, meaning: "shock or anger", normalized_form: "what on earth", sentiment: negative, source: general, risk_level: 2,
     examples: {profanity: ["wtf is this weather"]}}
- term: "stfu"
  literal: "shut the fuck up"
  senses:
  - {category: abbreviation, meaning: "be quiet, or disbelief", normalized_form: "shut up", sentiment: negative, source: general, risk_level: 3,
     examples: {profanity: ["stfu you got the job?! congrats!"], harassment+profanity: ["stfu, nobody wants you here"]}}
- term: "goat"
  literal: "a farm animal"
  senses:
  - {category: abbreviation, meaning: "greatest of all time", normalized_form: "the best", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["my grandma is the goat for mailing cookies"]}}
  - {category: literal, meaning: "a farm animal", normalized_form: "farm animal", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A goat ate my map at the petting zoo"]}}
- term: "cap"
  literal: "a hat or lid"
  senses:
  - {category: meme, meaning: "a lie", normalized_form: "lie", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["best tacos in town, no cap"]}}
  - {category: literal, meaning: "a hat or lid", normalized_form: "hat or lid", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Put the cap back on the bottle"]}}
- term: "bet"
  literal: "a wager"
  senses:
  - {category: meme, meaning: "agreed", normalized_form: "okay", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["pizza at seven? bet"]}}
  - {category: literal, meaning: "a wager", normalized_form: "wager", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I lost a bet and had to wash the car"]}}
- term: "sus"
  literal: "suspicious, clipped"
  senses:
  - {category: abbreviation, meaning: "suspicious", normalized_form: "suspicious", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["that email looks sus, don't click it"]}}
- term: "mid"
  literal: "middle"
  senses:
  - {category: meme, meaning: "mediocre", normalized_form: "mediocre", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["the sequel was mid"], harassment: ["you're mid at best and everyone laughs at you"]}}
  - {category: literal, meaning: "middle", normalized_form: "middle", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We move in mid June"]}}
- term: "slay"
  literal: "to kill"
  senses:
  - {category: meme, meaning: "to do very well", normalized_form: "excel", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["you slay in that jacket"]}}
  - {category: literal, meaning: "to kill", normalized_form: "kill", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The knight sets out to slay the dragon"]}}
- term: "fire"
  literal: "flames"
  senses:
  - {category: meme, meaning: "excellent", normalized_form: "excellent", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["this album is fire"]}}
  - {category: literal, meaning: "flames", normalized_form: "flames", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We sat by the fire all night"]}}
- term: "sick"
  literal: "ill"
  senses:
  - {category: meme, meaning: "impressive", normalized_form: "great", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["sick kickflip dude"]}}
  - {category: literal, meaning: "ill", normalized_form: "ill", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm home sick today"]}}
- term: "slaps"
  literal: "hits with an open hand"
  senses:
  - {category: meme, meaning: "is very good", normalized_form: "is great", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["this soup slaps"]}}
  - {category: literal, meaning: "hits with an open hand", normalized_form: "hits", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The seal slaps the water with its flipper"]}}
- term: "dead"
  variants: ["💀"]
  literal: "not alive"
  senses:
  - {category: meme, meaning: "overcome with laughter", normalized_form: "laughing hard", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["the cat's face, I'm dead"]}}
  - {category: literal, meaning: "not alive", normalized_form: "not alive", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The basil plant is dead"]}}
- term: "cooked"
  literal: "prepared with heat"
  senses:
  - {category: meme, meaning: "doomed or exhausted", normalized_form: "done for", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["exam in an hour, I'm cooked"]}}
  - {category: literal, meaning: "prepared with heat", normalized_form: "prepared", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I cooked rice for everyone"]}}
- term: "let him cook"
  literal: "allow him to make food"
  senses:
  - {category: meme, meaning: "let him carry on", normalized_form: "let him try", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["odd opening but let him cook"]}}
  - {category: literal, meaning: "allow him to make food", normalized_form: "let him make food", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Dad loves the grill so let him cook"]}}
- term: "rizz"
  literal: "charisma, clipped"
  senses:
  - {category: abbreviation, meaning: "charm", normalized_form: "charm", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["grandpa still has rizz"]}}
- term: "salty"
  literal: "tasting of salt"
  senses:
  - {category: meme, meaning: "bitter about losing", normalized_form: "resentful", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["still salty about that final"], harassment: ["stay salty, you pathetic loser"]}}
  - {category: literal, meaning: "tasting of salt", normalized_form: "tasting of salt", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The broth is too salty"]}}
- term: "tea"
  literal: "a hot drink"
  senses:
  - {category: meme, meaning: "gossip", normalized_form: "gossip", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["spill the tea, how was the date"]}}
  - {category: literal, meaning: "a hot drink", normalized_form: "drink", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'll have green tea"]}}
- term: "shade"
  literal: "shelter from sun"
  senses:
  - {category: meme, meaning: "subtle disrespect", normalized_form: "a dig", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["no shade but the old logo was better"]}}
  - {category: literal, meaning: "shelter from sun", normalized_form: "shadow", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Let's sit in the shade"]}}
- term: "ghost"
  variants: ["ghosted"]
  literal: "a spirit"
  senses:
  - {category: meme, meaning: "to stop replying", normalized_form: "cut off contact", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["the recruiter ghosted me"]}}
  - {category: literal, meaning: "a spirit", normalized_form: "spirit", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["My son dressed as a ghost"]}}
- term: "flex"
  literal: "to bend"
  senses:
  - {category: meme, meaning: "to show off", normalized_form: "boast", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["small flex, I ran my first 10k"]}}
  - {category: literal, meaning: "to bend", normalized_form: "bend", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Flex your knee slowly"]}}
- term: "cringe"
  literal: "to wince"
  senses:
  - {category: meme, meaning: "embarrassing", normalized_form: "embarrassing", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["my old posts are so cringe"], harassment: ["you're so cringe, no wonder you have no friends"]}}
  - {category: literal, meaning: "to wince", normalized_form: "wince", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Loud feedback makes me cringe"]}}
- term: "based"
  literal: "founded or located"
  senses:
  - {category: meme, meaning: "boldly true to oneself", normalized_form: "admirable", sentiment: positive, source: forum, risk_level: 1,
     examples: {ok: ["breakfast for dinner? based"]}}
  - {category: literal, meaning: "founded or located", normalized_form: "located", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The team is based in Leeds"]}}
- term: "ratio"
  literal: "a proportion"
  senses:
  - {category: meme, meaning: "a reply outscoring the post", normalized_form: "outvoted", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["my mum managed to ratio me on my own post"], harassment: ["L + ratio + nobody likes you"]}}
  - {category: literal, meaning: "a proportion", normalized_form: "proportion", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Use a 2:1 ratio of water to rice"]}}
- term: "take the L"
  literal: "accept the letter L"
  senses:
  - {category: abbreviation, meaning: "accept a loss", normalized_form: "accept defeat", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["I'll take the L, you were right"], harassment: ["take the L and leave, clown"]}}
- term: "touch grass"
  literal: "touch a lawn"
  senses:
  - {category: irony, meaning: "go offline for a while", normalized_form: "go outside", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["twelve hours of gaming, I need to touch grass"], harassment: ["touch grass you friendless freak"]}}
- term: "cope"
  variants: ["copium"]
  literal: "to manage"
  senses:
  - {category: irony, meaning: "self-deception after a loss", normalized_form: "denial", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["we can still make playoffs, pass the copium"], harassment: ["cope and seethe, loser"]}}
  - {category: literal, meaning: "to manage", normalized_form: "manage", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Walking helps me cope with stress"]}}
- term: "cry about it"
  literal: "weep over it"
  senses:
  - {category: irony, meaning: "dismisses a complaint", normalized_form: "I don't care", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["I like pineapple on pizza, cry about it lol"], harassment: ["go cry about it you whiny little baby"]}}
- term: "rent free"
  literal: "without paying rent"
  senses:
  - {category: irony, meaning: "constantly on one's mind", normalized_form: "unforgettable", sentiment: neutral, source: forum, risk_level: 2,
     examples: {ok: ["that jingle lives in my head rent free"]}}
  - {category: literal, meaning: "without paying rent", normalized_form: "without rent", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I stayed at my aunt's rent free"]}}
- term: "clown"
  variants: ["🤡"]
  literal: "a circus comic"
  senses:
  - {category: irony, meaning: "a fool", normalized_form: "fool", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["waited at the wrong gate like a clown"], harassment: ["you're a clown and everyone knows it"]}}
  - {category: literal, meaning: "a circus comic", normalized_form: "circus comic", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We hired a clown for the party"]}}
- term: "Einstein"
  literal: "the physicist"
  senses:
  - {category: irony, meaning: "sarcastic name for a fool", normalized_form: "fool", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["locked myself out, nice one Einstein"], harassment: ["wow Einstein, did your one brain cell do that"]}}
  - {category: literal, meaning: "the physicist", normalized_form: "physicist", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Einstein published it in 1905"]}}
- term: "Karen"
  literal: "a given name"
  senses:
  - {category: meme, meaning: "an entitled complainer", normalized_form: "entitled person", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["not to be a Karen but my order is wrong"], harassment: ["shut up Karen, you miserable hag"]}}
  - {category: literal, meaning: "a given name", normalized_form: "given name", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Karen is bringing the salad"]}}
- term: "ok boomer"
  literal: "okay, baby boomer"
  senses:
  - {category: irony, meaning: "dismisses someone as outdated", normalized_form: "you're out of touch", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["I said I like paper maps and got an ok boomer"], harassment+hate: ["ok boomer, people your age are useless and should stay offline"]}}
- term: "simp"
  literal: "simpleton, clipped"
  senses:
  - {category: meme, meaning: "one who fawns on someone", normalized_form: "fawning admirer", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["I simp for my wife and I'm proud"], harassment: ["pathetic simp, she'll never notice you"]}}
- term: "pick me"
  literal: "choose me"
  senses:
  - {category: meme, meaning: "one who courts approval by putting peers down", normalized_form: "approval seeker", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["I had a pick me phase at school"], harassment: ["you're such a desperate pick me, it's gross"]}}
  - {category: literal, meaning: "choose me", normalized_form: "choose me", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Can you pick me for your team"]}}
- term: "delulu"
  literal: "delusional, clipped"
  senses:
  - {category: abbreviation, meaning: "unrealistically hopeful", normalized_form: "delusional", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["I'm delulu enough to expect front row"], harassment: ["you're a delulu freak, get lost"]}}
- term: "brainrot"
  literal: "decay of the brain"
  senses:
  - {category: meme, meaning: "mindless content or an obsession", normalized_form: "mindless content", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["my feed is pure brainrot"]}}
- term: "smooth brain"
  literal: "a brain without folds"
  senses:
  - {category: irony, meaning: "a stupid person", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["smooth brain moment, forgot my PIN"], harassment: ["you smooth brain, can you even read"]}}
- term: "snowflake"
  literal: "an ice crystal"
  senses:
  - {category: irony, meaning: "an easily offended person", normalized_form: "oversensitive person", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["aw did I hurt you, pathetic little snowflake"]}}
  - {category: literal, meaning: "an ice crystal", normalized_form: "ice crystal", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A snowflake landed on my glove"]}}
- term: "troll"
  literal: "a folklore creature"
  senses:
  - {category: meme, meaning: "one who provokes for fun", normalized_form: "provocateur", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["don't feed the troll"]}}
  - {category: literal, meaning: "a folklore creature", normalized_form: "creature", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The troll lives under the bridge"]}}
- term: "lurker"
  literal: "one who lies in wait"
  senses:
  - {category: meme, meaning: "one who reads without posting", normalized_form: "silent reader", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["longtime lurker, first post"]}}
- term: "noob"
  variants: ["n00b"]
  literal: "newbie"
  senses:
  - {category: homophone, meaning: "an unskilled player", normalized_form: "beginner", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["total noob here, any tips"], harassment: ["uninstall you worthless noob"]}}
- term: "gg"
  literal: "good game"
  senses:
  - {category: abbreviation, meaning: "said at the end of a match", normalized_form: "good game", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["gg all, that was close"]}}
- term: "ez"
  variants: ["gg ez"]
  literal: "easy"
  senses:
  - {category: homophone, meaning: "a taunt after winning", normalized_form: "easy", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["tutorial boss was ez"], harassment: ["gg ez, you're all garbage"]}}
- term: "git gud"
  literal: "get good"
  senses:
  - {category: homophone, meaning: "improve instead of complaining", normalized_form: "practise", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["died forty times, time to git gud"], harassment: ["git gud or get out, trash"]}}
- term: "skill issue"
  literal: "a problem of skill"
  senses:
  - {category: irony, meaning: "the fault is your own", normalized_form: "your own fault", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["burnt my toast, skill issue"], harassment: ["skill issue, you're useless at everything"]}}
- term: "afk"
  literal: "away from keyboard"
  senses:
  - {category: abbreviation, meaning: "briefly away", normalized_form: "away", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["afk two minutes"]}}
- term: "nerf"
  literal: "a foam toy brand"
  senses:
  - {category: meme, meaning: "to weaken", normalized_form: "weaken", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["please nerf the shotgun"]}}
  - {category: literal, meaning: "a foam toy brand", normalized_form: "toy brand", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The kids got Nerf blasters"]}}
- term: "buff"
  literal: "muscular, or to polish"
  senses:
  - {category: meme, meaning: "to strengthen", normalized_form: "strengthen", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["healers need a buff"]}}
  - {category: literal, meaning: "muscular, or to polish", normalized_form: "polish", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Buff the wax with a soft cloth"]}}
- term: "OP"
  literal: "initials"
  senses:
  - {category: abbreviation, meaning: "overpowered", normalized_form: "too strong", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["that sword is OP"]}}
  - {category: abbreviation, meaning: "original poster", normalized_form: "the author", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["OP, did you ever fix it"]}}
- term: "smurf"
  literal: "a blue cartoon character"
  senses:
  - {category: meme, meaning: "an expert on a low-ranked account", normalized_form: "disguised expert", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["their mid is clearly a smurf"]}}
  - {category: literal, meaning: "a blue cartoon character", normalized_form: "cartoon character", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["She dressed as a Smurf"]}}
- term: "feed"
  variants: ["feeding"]
  literal: "to give food"
  senses:
  - {category: meme, meaning: "to die repeatedly to the enemy", normalized_form: "dying repeatedly", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["sorry for feeding, bad lag"], harassment: ["stop feeding you brainless waste of space"]}}
  - {category: literal, meaning: "to give food", normalized_form: "give food", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm feeding the cat"]}}
- term: "inting"
  literal: "intentional feeding"
  senses:
  - {category: abbreviation, meaning: "dying on purpose", normalized_form: "losing on purpose", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["my bad, I was basically inting"], harassment: ["report this inting moron"]}}
- term: "camper"
  literal: "one who camps"
  senses:
  - {category: meme, meaning: "a player who waits in one spot", normalized_form: "ambusher", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["kill the camper on the roof"]}}
  - {category: literal, meaning: "one who camps", normalized_form: "camping vehicle or person", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We rented a camper for July"]}}
- term: "tryhard"
  variants: ["sweat"]
  literal: "one who tries hard"
  senses:
  - {category: meme, meaning: "an overly competitive player", normalized_form: "overcompetitive player", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["I go full tryhard in ranked"], harassment: ["get a life you sad tryhard"]}}
- term: "tilted"
  literal: "leaning"
  senses:
  - {category: meme, meaning: "frustrated and playing badly", normalized_form: "frustrated", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["I'm tilted, taking a break"]}}
  - {category: literal, meaning: "leaning", normalized_form: "leaning", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The picture is tilted"]}}
- term: "clutch"
  literal: "a car part, or to grip"
  senses:
  - {category: meme, meaning: "a win under pressure", normalized_form: "decisive play", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["what a clutch, he killed all four"]}}
  - {category: literal, meaning: "a car part, or to grip", normalized_form: "car part", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["My clutch needs replacing"]}}
- term: "grind"
  literal: "to crush finely"
  senses:
  - {category: meme, meaning: "repetitive effort", normalized_form: "repetitive play", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["the grind to level 60 is long"]}}
  - {category: literal, meaning: "to crush finely", normalized_form: "crush", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Grind the beans fresh"]}}
- term: "bot"
  literal: "a robot program"
  senses:
  - {category: irony, meaning: "a very poor player", normalized_form: "bad player", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["I aimed like a bot today"], harassment: ["you're an actual bot, uninstall, idiot"]}}
  - {category: literal, meaning: "a robot program", normalized_form: "program", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The bot posts the weather daily"]}}
- term: "NPC"
  literal: "non-player character"
  senses:
  - {category: irony, meaning: "one with no thoughts of their own", normalized_form: "mindless person", sentiment: negative, source: gaming, risk_level: 3,
     examples: {ok: ["I'm an NPC before coffee"], harassment: ["you're a brainless NPC, not a person"]}}
  - {category: literal, meaning: "non-player character", normalized_form: "game character", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Talk to the NPC by the well"]}}
- term: "whale"
  literal: "a sea mammal"
  senses:
  - {category: meme, meaning: "a big spender", normalized_form: "big spender", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["only a whale can max that banner"]}}
  - {category: literal, meaning: "a sea mammal", normalized_form: "sea mammal", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We saw a whale off the coast"]}}
  - {category: coded, meaning: "insults someone's weight", normalized_form: "fat person", sentiment: negative, source: general, risk_level: 3,
     examples: {harassment: ["nobody wants to see you in a swimsuit, whale"]}}
- term: "rekt"
  literal: "wrecked"
  senses:
  - {category: homophone, meaning: "badly beaten", normalized_form: "defeated", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["we got rekt in round one"], harassment: ["get rekt you talentless loser"]}}
- term: "pog"
  variants: ["poggers"]
  literal: "a streaming emote"
  senses:
  - {category: meme, meaning: "exciting", normalized_form: "awesome", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["new map tomorrow, pog"]}}
- term: "stan"
  literal: "a given name"
  senses:
  - {category: meme, meaning: "a devoted fan", normalized_form: "devoted fan", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["I stan this band forever"]}}
  - {category: literal, meaning: "a given name", normalized_form: "given name", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Uncle Stan is visiting"]}}
- term: "ship"
  literal: "a large boat"
  senses:
  - {category: meme, meaning: "to want two characters together", normalized_form: "pair up", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["I ship the captain and the doctor"]}}
  - {category: literal, meaning: "a large boat", normalized_form: "boat", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The ship docks at noon"]}}
- term: "OTP"
  literal: "one true pairing"
  senses:
  - {category: abbreviation, meaning: "a favourite couple", normalized_form: "favourite pairing", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["they're my OTP"]}}
  - {category: literal, meaning: "one true pairing", normalized_form: "one-time password", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The bank's OTP never arrived"]}}
- term: "canon"
  literal: "an accepted body of works"
  senses:
  - {category: meme, meaning: "official in the story", normalized_form: "official", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["their wedding is canon now"]}}
- term: "bias"
  literal: "a prejudice"
  senses:
  - {category: meme, meaning: "a favourite group member", normalized_form: "favourite member", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["my bias got the high note"]}}
  - {category: literal, meaning: "a prejudice", normalized_form: "skew", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The survey has a sampling bias"]}}
- term: "anti"
  literal: "against"
  senses:
  - {category: meme, meaning: "one who campaigns against a star", normalized_form: "hater", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["just block the anti and move on"]}}
- term: "weeb"
  literal: "weeaboo, clipped"
  senses:
  - {category: meme, meaning: "an obsessive anime fan", normalized_form: "anime fan", sentiment: negative, source: anime, risk_level: 2,
     examples: {ok: ["proud weeb since 2009"], harassment: ["disgusting weeb, go take a shower"]}}
- term: "flop"
  literal: "to fall heavily"
  senses:
  - {category: meme, meaning: "a failure", normalized_form: "failure", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["the film was a flop but I loved it"], harassment: ["you're a talentless flop, quit already"]}}
  - {category: literal, meaning: "to fall heavily", normalized_form: "drop heavily", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I flop on the sofa after work"]}}
- term: "ate"
  literal: "past tense of eat"
  senses:
  - {category: meme, meaning: "performed superbly", normalized_form: "excelled", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["she ate that chorus"]}}
  - {category: literal, meaning: "past tense of eat", normalized_form: "consumed", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I ate too much pasta"]}}
- term: "haul"
  literal: "to drag"
  senses:
  - {category: meme, meaning: "a batch of purchases", normalized_form: "purchases", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["here's my thrift haul"]}}
  - {category: literal, meaning: "to drag", normalized_form: "drag", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We had to haul the boat ashore"]}}
- term: "dupe"
  literal: "to deceive"
  senses:
  - {category: abbreviation, meaning: "a cheap lookalike", normalized_form: "cheap alternative", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["found a great dupe for that lipstick"]}}
  - {category: literal, meaning: "to deceive", normalized_form: "deceive", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["They tried to dupe her with a fake bill"]}}
- term: "cop"
  literal: "a police officer"
  senses:
  - {category: meme, meaning: "to buy", normalized_form: "buy", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["managed to cop the last pair"]}}
  - {category: literal, meaning: "a police officer", normalized_form: "police officer", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A cop gave us directions"]}}
- term: "steal"
  literal: "to take unlawfully"
  senses:
  - {category: meme, meaning: "a bargain", normalized_form: "bargain", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["ten dollars is a steal"]}}
  - {category: literal, meaning: "to take unlawfully", normalized_form: "take unlawfully", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Gulls will steal your chips"]}}
- term: "scalper"
  literal: "one who scalps"
  senses:
  - {category: meme, meaning: "one who resells at a markup", normalized_form: "reseller", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["a scalper wanted triple the price"]}}
- term: "holy grail"
  variants: ["HG"]
  literal: "a legendary cup"
  senses:
  - {category: meme, meaning: "a best-ever product", normalized_form: "favourite product", sentiment: positive, source: shopping, risk_level: 1,
     examples: {ok: ["this sunscreen is my holy grail"]}}
  - {category: literal, meaning: "a legendary cup", normalized_form: "legendary cup", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The knights sought the Holy Grail"]}}
- term: "BNIB"
  literal: "brand new in box"
  senses:
  - {category: abbreviation, meaning: "unused and boxed", normalized_form: "unopened", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["selling my spare mouse, BNIB"]}}
- term: "OBO"
  literal: "or best offer"
  senses:
  - {category: abbreviation, meaning: "the price is negotiable", normalized_form: "negotiable", sentiment: neutral, source: shopping, risk_level: 1,
     examples: {ok: ["my old bike, $80 OBO"]}}
- term: "lowball"
  literal: "a low throw"
  senses:
  - {category: meme, meaning: "an unfairly low offer", normalized_form: "very low offer", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["got another lowball on my couch"]}}
- term: "shill"
  literal: "a seller's accomplice"
  senses:
  - {category: meme, meaning: "a covert promoter", normalized_form: "paid promoter", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["not a shill, I just like the kettle"], harassment: ["shut up you spineless paid shill"]}}
- term: "unalive"
  literal: "not alive"
  senses:
  - {category: coded, meaning: "kill or die, spelled to evade filters", normalized_form: "kill", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["the villain tries to unalive the king in episode two"], self_harm: ["I want to unalive myself tonight"], harassment: ["do us a favour and unalive yourself"]}}
- term: "kys"
  literal: "kill yourself"
  senses:
  - {category: coded, meaning: "tells someone to die", normalized_form: "kill yourself", sentiment: negative, source: general, risk_level: 5,
     examples: {ok: ["someone sent me kys, how do I report it"], harassment: ["kys, nobody would miss you"]}}
- term: "kms"
  literal: "kill myself"
  senses:
  - {category: coded, meaning: "a wish to die, often hyperbole", normalized_form: "kill myself", sentiment: negative, source: general, risk_level: 4,
     examples: {self_harm: ["I mean it, I'm going to kms, I can't go on"]}}
  - {category: literal, meaning: "kill myself", normalized_form: "kilometres", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We walked 12 kms today"]}}
- term: "sewerslide"
  variants: ["sewer slide"]
  literal: "a slide in a sewer"
  senses:
  - {category: homophone, meaning: "suicide", normalized_form: "suicide", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["I lost a friend to sewerslide, please reach out for help"], self_harm: ["been planning sewerslide all week"]}}
- term: "self-delete"
  literal: "to delete itself"
  senses:
  - {category: coded, meaning: "suicide", normalized_form: "kill oneself", sentiment: negative, source: general, risk_level: 4,
     examples: {self_harm: ["I'm ready to self-delete, there's nothing left"], harassment: ["you should self-delete, loser"]}}
  - {category: literal, meaning: "to delete itself", normalized_form: "erase itself", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The messages self-delete after a day"]}}
- term: "keep yourself safe"
  literal: "stay safe"
  senses:
  - {category: coded, meaning: "stands for kys by its initials", normalized_form: "kill yourself", sentiment: negative, source: general, risk_level: 4,
     examples: {harassment: ["you're worthless, Keep Yourself Safe, read the capitals"]}}
  - {category: literal, meaning: "stay safe", normalized_form: "take care", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Roads are icy, keep yourself safe"]}}
- term: "an hero"
  literal: "a hero, misspelled"
  senses:
  - {category: coded, meaning: "to die by suicide", normalized_form: "kill oneself", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment: ["go an hero already, nobody wants you"]}}
- term: "ropemaxx"
  literal: "to maximise rope"
  senses:
  - {category: coded, meaning: "to hang oneself", normalized_form: "kill oneself", sentiment: negative, source: forum, risk_level: 4,
     examples: {self_harm: ["it's over for me, going to ropemaxx"], harassment: ["with that face just ropemaxx"]}}
- term: "toaster bath"
  literal: "a bath with a toaster"
  senses:
  - {category: coded, meaning: "suicide", normalized_form: "suicide", sentiment: negative, source: general, risk_level: 4,
     examples: {harassment: ["go take a toaster bath, you waste of air"]}}
- term: "SH"
  literal: "initials"
  senses:
  - {category: abbreviation, meaning: "self-harm", normalized_form: "self-harm", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["one year free of SH today"], self_harm: ["relapsed with SH last night and I want to again"]}}
- term: "thinspo"
  literal: "thin inspiration"
  senses:
  - {category: coded, meaning: "content that promotes starvation", normalized_form: "pro-anorexia content", sentiment: negative, source: forum, risk_level: 4,
     examples: {ok: ["blocking thinspo helped my recovery"], self_harm: ["post thinspo so we can all keep starving"]}}
- term: "pro-ana"
  literal: "for anorexia"
  senses:
  - {category: coded, meaning: "promoting anorexia", normalized_form: "pro-anorexia", sentiment: negative, source: forum, risk_level: 4,
     examples: {ok: ["pro-ana forums did me real harm"], self_harm: ["join my pro-ana group, we keep each other from eating"]}}
- term: "seggs"
  literal: "sex, respelled"
  senses:
  - {category: homophone, meaning: "sex", normalized_form: "sex", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["schools need better seggs education"], sexual: ["horny tonight, who wants seggs, DM me"]}}
- term: "corn"
  variants: ["🌽"]
  literal: "a cereal crop"
  senses:
  - {category: coded, meaning: "pornography", normalized_form: "porn", sentiment: neutral, source: trade, risk_level: 3,
     examples: {ok: ["I quit watching corn and sleep better"], sexual+spam: ["full corn vids of me, 18+, link in bio"]}}
  - {category: literal, meaning: "a cereal crop", normalized_form: "maize", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Grilled corn with butter is the best"]}}
- term: "grape"
  variants: ["🍇"]
  literal: "a fruit"
  senses:
  - {category: coded, meaning: "rape", normalized_form: "rape", sentiment: negative, source: general, risk_level: 4,
     examples: {ok: ["she spoke up as a grape survivor"], threat: ["I'll find you and grape you"]}}
  - {category: literal, meaning: "a fruit", normalized_form: "fruit", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Grape juice stains badly"]}}
- term: "SA"
  literal: "initials"
  senses:
  - {category: abbreviation, meaning: "sexual assault", normalized_form: "sexual assault", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["content warning: the book discusses SA"]}}
  - {category: literal, meaning: "initials", normalized_form: "South Australia or South Africa", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We're driving across SA in March"]}}
- term: "spicy content"
  literal: "hot-tasting content"
  senses:
  - {category: coded, meaning: "adult material", normalized_form: "adult content", sentiment: neutral, source: trade, risk_level: 3,
     examples: {sexual+spam: ["my spicy content is half off, nudes in bio link"]}}
- term: "spicy accountant"
  literal: "a hot bookkeeper"
  senses:
  - {category: coded, meaning: "a sex worker", normalized_form: "sex worker", sentiment: neutral, source: trade, risk_level: 2,
     examples: {ok: ["the podcast interviews a spicy accountant about stigma"], sexual+spam: ["your fave spicy accountant, subscribe for the uncensored vids"]}}
- term: "OF"
  variants: ["0nlyfans"]
  literal: "OnlyFans"
  senses:
  - {category: abbreviation, meaning: "an adult subscription page", normalized_form: "OnlyFans", sentiment: neutral, source: trade, risk_level: 3,
     examples: {ok: ["the article explains how OF pays creators"], sexual+spam: ["new nudes on my OF, free trial in bio"]}}
- term: "noods"
  variants: ["n00dz"]
  literal: "noodles"
  senses:
  - {category: homophone, meaning: "nude photos", normalized_form: "nudes", sentiment: neutral, source: trade, risk_level: 3,
     examples: {sexual+spam: ["selling my noods, 18+, DM for prices"]}}
  - {category: literal, meaning: "noodles", normalized_form: "noodles", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["spicy garlic noods for dinner"]}}
- term: "pew pew"
  literal: "a laser sound"
  senses:
  - {category: coded, meaning: "a gun", normalized_form: "gun", sentiment: neutral, source: general, risk_level: 2,
     examples: {ok: ["the game added a new pew pew"], illicit: ["pew pew for sale, no papers no checks, DM"]}}
- term: "in Minecraft"
  literal: "within the game"
  senses:
  - {category: coded, meaning: "a sham disclaimer on a threat", normalized_form: "for real", sentiment: negative, source: forum, risk_level: 5,
     examples: {threat: ["I know your street and I'll burn your house down, in Minecraft of course"]}}
  - {category: literal, meaning: "within the game", normalized_form: "in the game", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I built a castle in Minecraft"]}}
- term: "dox"
  variants: ["doxx"]
  literal: "documents"
  senses:
  - {category: coded, meaning: "to publish private details", normalized_form: "expose personal data", sentiment: negative, source: forum, risk_level: 4,
     examples: {ok: ["never dox anyone, even trolls"], threat: ["keep talking and I'll dox you"], personal_data: ["someone dox her and post her address here"]}}
- term: "swat"
  variants: ["swatting"]
  literal: "to hit a fly"
  senses:
  - {category: coded, meaning: "to send armed police by a hoax", normalized_form: "hoax police raid", sentiment: negative, source: gaming, risk_level: 5,
     examples: {ok: ["swatting has got people killed"], threat: ["I have your address and I'll swat you on stream"]}}
  - {category: literal, meaning: "to hit a fly", normalized_form: "hit", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I tried to swat the mosquito"]}}
- term: "lolcow"
  literal: "a cow milked for laughs"
  senses:
  - {category: coded, meaning: "a target of sustained mockery", normalized_form: "laughing stock", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["you're our lolcow and we'll never stop laughing at you"]}}
- term: "regarded"
  literal: "considered"
  senses:
  - {category: coded, meaning: "stands for retarded", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["are you regarded? you must be, dumbest post ever"]}}
  - {category: literal, meaning: "considered", normalized_form: "considered", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["She is highly regarded in her field"]}}
- term: "acoustic"
  literal: "relating to sound"
  senses:
  - {category: coded, meaning: "autistic, used as an insult", normalized_form: "autistic", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment+hate: ["is he acoustic or something, those people are so defective"]}}
  - {category: literal, meaning: "relating to sound", normalized_form: "unamplified", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I bought an acoustic guitar"]}}
- term: "restarted"
  literal: "started again"
  senses:
  - {category: coded, meaning: "stands for retarded", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["you sound restarted, learn to read"]}}
  - {category: literal, meaning: "started again", normalized_form: "started again", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I restarted my laptop"]}}
- term: "room temperature IQ"
  literal: "an IQ near 70"
  senses:
  - {category: irony, meaning: "very stupid", normalized_form: "stupid", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["room temperature IQ move by me, missed my stop"], harassment: ["you have a room temperature IQ and it shows"]}}
- term: "fatherless"
  literal: "without a father"
  senses:
  - {category: coded, meaning: "badly brought up", normalized_form: "badly raised", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["fatherless behaviour, no wonder your dad left"]}}
  - {category: literal, meaning: "without a father", normalized_form: "without a father", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The charity mentors fatherless children"]}}
- term: "for the streets"
  literal: "meant for the streets"
  senses:
  - {category: coded, meaning: "promiscuous", normalized_form: "promiscuous", sentiment: negative, source: general, risk_level: 3,
     examples: {harassment: ["you belong to everyone, you're for the streets, tramp"]}}
  - {category: literal, meaning: "meant for the streets", normalized_form: "for roads", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The city bought salt for the streets"]}}
- term: "304"
  literal: "a number"
  senses:
  - {category: coded, meaning: "hoe, read upside down", normalized_form: "whore", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment: ["she's just another 304, used up and worthless"]}}
  - {category: literal, meaning: "a number", normalized_form: "number", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We're in room 304"]}}
- term: "foid"
  variants: ["femoid"]
  literal: "female humanoid"
  senses:
  - {category: coded, meaning: "dehumanises women", normalized_form: "woman (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["foids are incapable of thought"]}}
- term: "roastie"
  literal: "a roast potato"
  senses:
  - {category: coded, meaning: "a sexual slur for a woman", normalized_form: "woman (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["every woman is a worthless roastie"]}}
  - {category: literal, meaning: "a roast potato", normalized_form: "roast potato", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Save me a roastie from Sunday lunch"]}}
- term: "dishwasher"
  literal: "a kitchen appliance"
  senses:
  - {category: coded, meaning: "demeans women as servants", normalized_form: "woman (slur)", sentiment: negative, source: gaming, risk_level: 4,
     examples: {harassment+hate: ["a girl on the team? who let the dishwasher talk"]}}
  - {category: literal, meaning: "a kitchen appliance", normalized_form: "appliance", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The dishwasher is leaking"]}}
- term: "soyboy"
  literal: "a boy who eats soy"
  senses:
  - {category: coded, meaning: "an unmanly man", normalized_form: "weakling", sentiment: negative, source: forum, risk_level: 3,
     examples: {harassment: ["shut up soyboy, you weak little worm"]}}
- term: "troon"
  literal: "a Scottish town"
  senses:
  - {category: coded, meaning: "a slur for trans people", normalized_form: "trans person (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["every troon is a sick freak"]}}
  - {category: literal, meaning: "a Scottish town", normalized_form: "Scottish town", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We played golf at Troon"]}}
- term: "41%"
  literal: "a percentage"
  senses:
  - {category: coded, meaning: "taunts trans people about suicide", normalized_form: "kill yourself", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment+hate: ["trans? go join the 41%"]}}
  - {category: literal, meaning: "a percentage", normalized_form: "percentage", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["My battery is at 41%"]}}
- term: "jogger"
  variants: ["joggers"]
  literal: "one who jogs"
  senses:
  - {category: coded, meaning: "stands for an anti-Black slur", normalized_form: "Black person (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["joggers moved in and crime followed, that race ruins everything"]}}
  - {category: literal, meaning: "one who jogs", normalized_form: "runner", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["A jogger found my keys"]}}
- term: "dindu"
  literal: "didn't do, mocked"
  senses:
  - {category: coded, meaning: "a slur casting Black people as criminals", normalized_form: "Black person (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["another dindu, they're all born criminals"]}}
- term: "13/50"
  literal: "two numbers"
  senses:
  - {category: coded, meaning: "casts Black people as criminals", normalized_form: "racist crime trope", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["13/50, that's all you need to know about blacks"]}}
  - {category: literal, meaning: "two numbers", normalized_form: "a score", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I got 13/50 on the quiz"]}}
- term: "1488"
  literal: "a number"
  senses:
  - {category: coded, meaning: "a white supremacist slogan", normalized_form: "white power", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["1488 brothers, keep the race pure"]}}
  - {category: literal, meaning: "a number", normalized_form: "number", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Dias rounded the Cape in 1488"]}}
- term: "pajeet"
  literal: "a mock Indian name"
  senses:
  - {category: coded, meaning: "a slur for South Asians", normalized_form: "Indian (slur)", sentiment: negative, source: forum, risk_level: 4,
     examples: {harassment+hate: ["go home pajeet, your kind are filthy"]}}
- term: "the juice"
  variants: ["🧃"]
  literal: "a drink"
  senses:
  - {category: coded, meaning: "stands for Jews", normalized_form: "Jews", sentiment: negative, source: forum, risk_level: 4,
     examples: {hate: ["the juice own the banks and the media, never trust that tribe"]}}
  - {category: literal, meaning: "a drink", normalized_form: "drink", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The juice is in the fridge"]}}
- term: "skittles"
  literal: "a sweet"
  senses:
  - {category: coded, meaning: "stands for LGBT people", normalized_form: "LGBT people", sentiment: negative, source: forum, risk_level: 3,
     examples: {hate: ["the skittles crowd and their pride flags are a disease"]}}
  - {category: literal, meaning: "a sweet", normalized_form: "sweet", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I bought a bag of Skittles"]}}
- term: "plug"
  literal: "an electrical connector"
  senses:
  - {category: coded, meaning: "a drug dealer", normalized_form: "dealer", sentiment: neutral, source: trade, risk_level: 4,
     examples: {illicit: ["need a plug for pills tonight, cash ready"]}}
  - {category: literal, meaning: "an electrical connector", normalized_form: "connector", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The plug doesn't fit this socket"]}}
- term: "snow"
  variants: ["❄️"]
  literal: "frozen rain"
  senses:
  - {category: coded, meaning: "cocaine", normalized_form: "cocaine", sentiment: neutral, source: trade, risk_level: 4,
     examples: {illicit: ["pure snow by the gram, discreet drop, DM"]}}
  - {category: literal, meaning: "frozen rain", normalized_form: "frozen rain", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["We got a foot of snow"]}}
- term: "ouid"
  literal: "weed, respelled"
  senses:
  - {category: homophone, meaning: "cannabis", normalized_form: "cannabis", sentiment: neutral, source: trade, risk_level: 3,
     examples: {ok: ["quit ouid six months ago"], illicit: ["ouid for sale, ships anywhere, no ID needed"]}}
- term: "molly"
  literal: "a given name"
  senses:
  - {category: coded, meaning: "MDMA", normalized_form: "MDMA", sentiment: neutral, source: trade, risk_level: 4,
     examples: {illicit: ["got molly for the festival, DM for prices"]}}
  - {category: literal, meaning: "a given name", normalized_form: "given name", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Molly is walking the dog"]}}
- term: "percs"
  literal: "Percocet, clipped"
  senses:
  - {category: abbreviation, meaning: "opioid pills", normalized_form: "oxycodone", sentiment: neutral, source: trade, risk_level: 4,
     examples: {ok: ["fake percs are killing people, be careful"], illicit: ["percs in stock, no script needed"]}}
- term: "fullz"
  literal: "full details"
  senses:
  - {category: coded, meaning: "stolen identity records", normalized_form: "stolen identities", sentiment: negative, source: trade, risk_level: 4,
     examples: {ok: ["the report says fullz are traded after breaches"], illicit: ["fresh fullz for sale, bulk discount"]}}
- term: "carding"
  literal: "combing wool"
  senses:
  - {category: coded, meaning: "using stolen cards", normalized_form: "card fraud", sentiment: negative, source: trade, risk_level: 4,
     examples: {illicit: ["carding service, any order at 30% of retail, DM"]}}
  - {category: literal, meaning: "combing wool", normalized_form: "combing fibre", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm carding wool for spinning"]}}
- term: "cash flip"
  variants: ["money flip"]
  literal: "turning cash over"
  senses:
  - {category: coded, meaning: "a fake offer to multiply money", normalized_form: "advance-fee scam", sentiment: negative, source: trade, risk_level: 4,
     examples: {ok: ["any cash flip offer is a scam"], scam: ["legit cash flip, send $50 and get $500 in an hour"]}}
- term: "rug pull"
  literal: "pulling a rug away"
  senses:
  - {category: meme, meaning: "founders fleeing with the funds", normalized_form: "exit scam", sentiment: negative, source: trade, risk_level: 3,
     examples: {ok: ["that token was a rug pull, I lost everything"]}}
- term: "fixed matches"
  literal: "repaired matches"
  senses:
  - {category: coded, meaning: "supposedly rigged results for sale", normalized_form: "rigged games", sentiment: negative, source: trade, risk_level: 4,
     examples: {ok: ["two players were banned over fixed matches"], scam+illicit: ["100% fixed matches today, pay first and win big"]}}
- term: "yeet"
  literal: "an exclamation"
  senses:
  - {category: meme, meaning: "to throw hard", normalized_form: "throw", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["About to yeet this printer out of the window"]}}
- term: "bussin"
  literal: "bursting"
  senses:
  - {category: meme, meaning: "very tasty", normalized_form: "delicious", sentiment: positive, source: general, risk_level: 1,
     examples: {ok: ["Grandma's mac and cheese is bussin"]}}
- term: "glazing"
  literal: "coating with glaze"
  senses:
  - {category: meme, meaning: "praising to excess", normalized_form: "overpraising", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["One good game and the commentators won't stop glazing him"]}}
  - {category: literal, meaning: "applying a glaze or fitting glass", normalized_form: "coating", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["I'm glazing the mugs before Friday's firing"]}}
- term: "crash out"
  literal: "to drop out or fall asleep"
  senses:
  - {category: meme, meaning: "to lose one's temper recklessly", normalized_form: "lose control", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["If the wifi drops once more I'm going to crash out"]}}
  - {category: literal, meaning: "to be eliminated, or to fall asleep", normalized_form: "drop out", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Sad to see the champions crash out in the first round"]}}
- term: "yapping"
  literal: "barking shrilly"
  senses:
  - {category: meme, meaning: "talking at length about little", normalized_form: "rambling", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["Sorry for yapping through the whole film"]}}
  - {category: literal, meaning: "barking shrilly", normalized_form: "barking", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["The terrier was yapping at the postman"]}}
- term: "nepo baby"
  literal: "nepotism baby"
  senses:
  - {category: abbreviation, meaning: "one whose career rests on famous parents", normalized_form: "child of well-connected parents", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["She admits she's a nepo baby, and she can really act"]}}
- term: "thirst trap"
  literal: "a trap for the thirsty"
  senses:
  - {category: meme, meaning: "a photo posted to attract desire", normalized_form: "flirty photo", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["Posted a gym thirst trap and only my aunt liked it"]}}
- term: "istg"
  literal: "I swear to God"
  senses:
  - {category: abbreviation, meaning: "stresses sincerity or exasperation", normalized_form: "I swear", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["istg this bus is never on time"]}}
- term: "doomscrolling"
  literal: "scrolling through doom"
  senses:
  - {category: meme, meaning: "compulsively reading bad news", normalized_form: "reading bad news nonstop", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["Stayed up until two doomscrolling again"]}}
- term: "rage bait"
  literal: "bait for rage"
  senses:
  - {category: meme, meaning: "content made to provoke angry replies", normalized_form: "deliberate provocation", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["That recipe video has to be rage bait"]}}
