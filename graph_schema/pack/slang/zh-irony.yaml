labelled_by: model
slang:
- term: "大聪明"
  literal: "非常聪明的人"
  senses:
  - {category: irony, meaning: "反话，说人自作聪明", normalized_form: "笨蛋", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我真是个大聪明，钥匙又锁屋里了"], harassment: ["楼上这位大聪明，脑子不用可以捐了"]}}
  - {category: literal, meaning: "非常聪明的人", normalized_form: "大智慧", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["肯下笨功夫才是大聪明"]}}
- term: "下饭"
  variants: ["下飯"]
  literal: "配着米饭好吃"
  senses:
  - {category: irony, meaning: "操作太菜，看着好笑", normalized_form: "打得很差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我这把属实下饭，各位见笑了"], harassment: ["就你这下饭操作，趁早卸载吧废物"]}}
  - {category: literal, meaning: "配着米饭好吃", normalized_form: "开胃", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这盘鱼香肉丝真下饭"]}}
- term: "大气层"
  literal: "包围地球的气体"
  senses:
  - {category: irony, meaning: "思路高出众人，常作反话", normalized_form: "境界极高", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["这波换家在大气层，学到了"], harassment: ["您的智商在大气层吧，稀薄得测不出来"]}}
  - {category: literal, meaning: "包围地球的气体", normalized_form: "大气圈", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["返回舱正在穿过大气层"]}}
- term: "典"
  variants: ["太典了", "典中典"]
  literal: "典籍、典范"
  senses:
  - {category: irony, meaning: "讥讽言行是老一套", normalized_form: "典型的可笑言行", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["一放假就下雨，典"], harassment: ["典，你这种人也就会这两句了"]}}
  - {category: literal, meaning: "典籍、典范", normalized_form: "典故", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这个成语典出《左传》"]}}
- term: "急"
  variants: ["急了", "他急了"]
  literal: "着急"
  senses:
  - {category: irony, meaning: "讥笑对方恼羞成怒以激怒他", normalized_form: "恼羞成怒", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["连输三把，我承认我急了"], harassment: ["急了急了，接着跳脚啊，就爱看你这样"]}}
  - {category: literal, meaning: "着急", normalized_form: "着急", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["孩子发烧不退，全家都急了"]}}
- term: "孝"
  variants: ["太孝了", "孝死我了"]
  literal: "孝顺"
  senses:
  - {category: irony, meaning: "讥讽无条件维护品牌或名人", normalized_form: "盲目维护", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["这游戏我玩了八年，容我先孝一会儿"], harassment: ["太孝了，对你亲爹都没这么上心吧"]}}
  - {category: literal, meaning: "孝顺", normalized_form: "孝顺", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["百善孝为先，常回家看看"]}}
- term: "乐"
  variants: ["乐了"]
  literal: "快乐"
  senses:
  - {category: irony, meaning: "不屑地表示可笑", normalized_form: "可笑", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["乐，找了半天眼镜在头上"], harassment: ["乐，就你这水平也出来丢人"]}}
  - {category: literal, meaning: "快乐", normalized_form: "高兴", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["奶奶一见孙子就乐了"]}}
- term: "绷"
  variants: ["绷不住了", "没绷住"]
  literal: "拉紧"
  senses:
  - {category: irony, meaning: "忍不住笑，可带嘲讽", normalized_form: "忍不住笑", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["看到猫掉进纸箱那段没绷住"], harassment: ["绷，长成你这样还敢发自拍"]}}
  - {category: literal, meaning: "拉紧", normalized_form: "拉紧", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["弦别绷太紧，容易断"]}}
- term: "难绷"
  literal: "难以绷紧"
  senses:
  - {category: irony, meaning: "荒唐得让人想笑", normalized_form: "荒唐好笑", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["难绷，复习了一晚上发现看错科目"], harassment: ["你这理解能力真难绷，小学没念完吧"]}}
- term: "麻了"
  variants: ["人麻了"]
  literal: "发麻"
  senses:
  - {category: meme, meaning: "无奈到没感觉", normalized_form: "无奈", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["方案改到第八版，人麻了"]}}
  - {category: literal, meaning: "发麻", normalized_form: "发麻", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["蹲太久腿麻了"]}}
- term: "赢麻了"
  literal: "赢到麻木"
  senses:
  - {category: irony, meaning: "大获全胜，或讥人自我安慰", normalized_form: "大获全胜", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["十连三金，今天赢麻了"], harassment: ["对对对你赢麻了，废物也只能在网上找存在感"]}}
- term: "破防"
  variants: ["破大防"]
  literal: "突破防御"
  senses:
  - {category: meme, meaning: "被戳中而情绪失控", normalized_form: "情绪失控", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["看到妈妈的留言瞬间破防"], harassment: ["这就破防了？回家哭去吧可怜虫"]}}
  - {category: literal, meaning: "突破防御", normalized_form: "击破防御", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["先用二技能破防再输出"]}}
- term: "小丑"
  variants: ["🤡"]
  literal: "马戏团的滑稽演员"
  senses:
  - {category: irony, meaning: "出丑而不自知的人", normalized_form: "可笑的人", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["白等三小时，我像个小丑"], harassment: ["你就是个小丑，全群都在看你笑话"]}}
  - {category: literal, meaning: "马戏团的滑稽演员", normalized_form: "滑稽演员", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["马戏团的小丑送了孩子一个气球"]}}
- term: "小丑竟是我自己"
  literal: "原来我是小丑"
  senses:
  - {category: meme, meaning: "发现出丑的是自己", normalized_form: "出丑的是我", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["笑别人忘带准考证，小丑竟是我自己"]}}
- term: "就这"
  literal: "只有这些"
  senses:
  - {category: irony, meaning: "表示不过如此", normalized_form: "不过如此", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["都说这关难，就这？"], harassment: ["就这？菜成这样还有脸说话"]}}
  - {category: literal, meaning: "只有这些", normalized_form: "只有这些", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["行李就这两件，我自己拿"]}}
- term: "不会吧不会吧"
  literal: "不至于吧"
  senses:
  - {category: irony, meaning: "假装惊讶来挖苦", normalized_form: "居然", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["不会吧不会吧，明天又周一了"], harassment: ["不会吧不会吧，不会真有人蠢到你这地步吧"]}}
- term: "啊对对对"
  literal: "连声同意"
  senses:
  - {category: irony, meaning: "敷衍附和，拒绝再谈", normalized_form: "懒得争", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我妈说啥我都啊对对对"], harassment: ["啊对对对，跟你这种没脑子的说不通"]}}
- term: "你说得对"
  variants: ["你说的对"]
  literal: "同意对方"
  senses:
  - {category: irony, meaning: "假意同意后岔开话题", normalized_form: "随你怎么说", sentiment: negative, source: forum, risk_level: 1,
     examples: {ok: ["你说得对，但是今天星期四"]}}
  - {category: literal, meaning: "同意对方", normalized_form: "我同意", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["你说得对，我回去再改改"]}}
- term: "呵呵"
  literal: "笑声"
  senses:
  - {category: irony, meaning: "冷笑，表示不屑", normalized_form: "冷笑", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["说好今天发货，呵呵"], harassment: ["呵呵，你也配"]}}
  - {category: literal, meaning: "笑声", normalized_form: "笑", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷呵呵地笑着给我们发糖"]}}
- term: "人才"
  literal: "有才能的人"
  senses:
  - {category: irony, meaning: "说人做事离奇", normalized_form: "奇葩", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["评论区个个是人才，笑死我了"], harassment: ["你可真是个人才，猪都比你会办事"]}}
  - {category: literal, meaning: "有才能的人", normalized_form: "有才能的人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["公司今年重点引进技术人才"]}}
- term: "天才"
  literal: "天赋极高的人"
  senses:
  - {category: irony, meaning: "反话，说人犯蠢", normalized_form: "糊涂虫", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["把盐当糖放，我真是天才"], harassment: ["哪来的天才，蠢得这么别致"]}}
  - {category: literal, meaning: "天赋极高的人", normalized_form: "天赋极高的人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["莫扎特是音乐天才"]}}
- term: "卧龙凤雏"
  literal: "诸葛亮与庞统"
  senses:
  - {category: irony, meaning: "两个同样不靠谱的人", normalized_form: "一对活宝", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我和室友双双走错考场，卧龙凤雏了"], harassment: ["你俩真是卧龙凤雏，凑不出一个脑子"]}}
  - {category: literal, meaning: "诸葛亮与庞统", normalized_form: "诸葛亮与庞统", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["书里说卧龙凤雏得一可安天下"]}}
- term: "小机灵鬼"
  literal: "机灵的人"
  senses:
  - {category: irony, meaning: "调侃耍小聪明", normalized_form: "耍小聪明的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["用夹子当手机支架，我真是个小机灵鬼"]}}
  - {category: literal, meaning: "机灵的人", normalized_form: "机灵的孩子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我家这个小机灵鬼一教就会"]}}
- term: "睿智"
  literal: "英明有远见"
  senses:
  - {category: irony, meaning: "代指弱智", normalized_form: "愚蠢", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["我又干了件睿智的事，车票买反了"], harassment: ["哪来的睿智玩意，别出来丢人了"]}}
  - {category: literal, meaning: "英明有远见", normalized_form: "英明", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["外公是位睿智的老人"]}}
- term: "感人"
  literal: "令人感动"
  senses:
  - {category: irony, meaning: "差得惊人", normalized_form: "很差", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["宿舍网速十分感人"], harassment: ["你这智商真感人，怎么活到现在的"]}}
  - {category: literal, meaning: "令人感动", normalized_form: "令人感动", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["电影结局很感人"]}}
- term: "清澈的愚蠢"
  literal: "单纯的傻气"
  senses:
  - {category: irony, meaning: "涉世未深的憨态", normalized_form: "天真懵懂", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["翻到大一的照片，我眼里全是清澈的愚蠢"]}}
- term: "懂哥"
  literal: "很懂的人"
  senses:
  - {category: irony, meaning: "不懂装懂的人", normalized_form: "不懂装懂的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["有没有懂哥帮我看看配置"], harassment: ["又来个懂哥，半瓶水晃荡不嫌丢人"]}}
- term: "懂的都懂"
  variants: ["dddd"]
  literal: "明白的人自然明白"
  senses:
  - {category: meme, meaning: "不愿明说", normalized_form: "不必明说", sentiment: negative, source: forum, risk_level: 1,
     examples: {ok: ["周一早八的痛，懂的都懂"]}}
- term: "理中客"
  literal: "理性、中立、客观"
  senses:
  - {category: irony, meaning: "假装公允的人", normalized_form: "假装中立的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["不是想当理中客，但两边确实都有错"], harassment: ["装什么理中客，你这副嘴脸真恶心"]}}
- term: "圣母"
  literal: "宗教中的神圣女性"
  senses:
  - {category: irony, meaning: "慷他人之慨的人", normalized_form: "滥好人", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["女主被写得太圣母了，弃剧"], harassment: ["圣母滚远点，看你说话就反胃"]}}
  - {category: literal, meaning: "宗教中的神圣女性", normalized_form: "宗教人物", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["教堂里有一幅圣母像"]}}
- term: "键盘侠"
  literal: "用键盘的侠客"
  senses:
  - {category: irony, meaning: "只在网上逞能的人", normalized_form: "网上逞能的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["别理那些键盘侠，你做得很好"], harassment: ["你个键盘侠，现实里就是个窝囊废"]}}
- term: "杠精"
  literal: "抬杠成精"
  senses:
  - {category: irony, meaning: "为反对而反对的人", normalized_form: "爱抬杠的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我当一回杠精，这个数据好像不对"], harassment: ["死杠精，滚去工地抬杠吧"]}}
- term: "ETC"
  literal: "电子不停车收费"
  senses:
  - {category: irony, meaning: "自动抬杠的人", normalized_form: "爱抬杠的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["抱歉，我刚才有点ETC了"], harassment: ["你是ETC吗见人就抬杠，有病去治"]}}
  - {category: literal, meaning: "电子不停车收费", normalized_form: "电子收费", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["高速走ETC快很多"]}}
- term: "柠檬精"
  literal: "柠檬成精"
  senses:
  - {category: meme, meaning: "羡慕或嫉妒别人的人", normalized_form: "眼红的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["看你们都放假，我变柠檬精了"], harassment: ["你这种柠檬精活该一辈子没出息"]}}
- term: "酸"
  variants: ["酸了"]
  literal: "像醋的味道"
  senses:
  - {category: meme, meaning: "羡慕嫉妒", normalized_form: "羡慕", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["你们公司发这么多，我酸了"], harassment: ["接着酸，穷鬼也只配酸了"]}}
  - {category: literal, meaning: "像醋的味道", normalized_form: "变酸", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["牛奶放了三天都酸了"]}}
- term: "戏精"
  literal: "演戏成精"
  senses:
  - {category: irony, meaning: "爱表演、爱加戏的人", normalized_form: "做作的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我家狗是戏精，一洗澡就装瘸"], harassment: ["戏精一个，天天卖惨恶不恶心"]}}
- term: "凡尔赛"
  literal: "法国地名"
  senses:
  - {category: irony, meaning: "假装抱怨实则炫耀", normalized_form: "变相炫耀", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["考了98还说没考好，你也太凡尔赛啦"]}}
  - {category: literal, meaning: "法国地名", normalized_form: "法国地名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["明天去参观凡尔赛宫"]}}
- term: "阴阳怪气"
  literal: "态度怪僻"
  senses:
  - {category: irony, meaning: "用反话讽刺", normalized_form: "说反话", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我是真心夸，没有阴阳怪气"], harassment: ["少阴阳怪气，你算什么东西"]}}
- term: "优越感"
  literal: "自觉高人一等"
  senses:
  - {category: irony, meaning: "讥人无端自傲", normalized_form: "自以为是", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["用什么手机真没必要秀优越感"], harassment: ["你一个废物哪来的优越感"]}}
- term: "差不多得了"
  literal: "适可而止"
  senses:
  - {category: irony, meaning: "不耐烦地叫人停下", normalized_form: "适可而止", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["都别吵了，差不多得了"], harassment: ["差不多得了，没人想看你这蠢货表演"]}}
- term: "玻璃心"
  literal: "玻璃做的心"
  senses:
  - {category: irony, meaning: "经不起批评", normalized_form: "过于敏感", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我有点玻璃心，大家轻点说"], harassment: ["玻璃心就滚，矫情给谁看"]}}
- term: "巨婴"
  literal: "巨大的婴儿"
  senses:
  - {category: irony, meaning: "心智幼稚的成年人", normalized_form: "幼稚自私的人", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["不想当巨婴，开始学做饭了"], harassment: ["三十岁的巨婴，离了你妈活不了吧"]}}
- term: "小学生"
  literal: "读小学的孩子"
  senses:
  - {category: irony, meaning: "讥人幼稚或技术差", normalized_form: "幼稚的人", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我俩吵架像小学生"], harassment: ["你是小学生吧，菜成这样快滚"]}}
  - {category: literal, meaning: "读小学的孩子", normalized_form: "小学在校生", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["小学生四点放学"]}}
- term: "九漏鱼"
  literal: "九年义务教育漏网之鱼"
  senses:
  - {category: irony, meaning: "讥人没文化", normalized_form: "没文化的人", sentiment: negative, source: fandom, risk_level: 3,
     examples: {ok: ["这字我居然不认识，九漏鱼了"], harassment: ["九漏鱼就别发言了，丢人现眼"]}}
- term: "智商税"
  literal: "对智商征的税"
  senses:
  - {category: irony, meaning: "因轻信花的冤枉钱", normalized_form: "冤枉钱", sentiment: negative, source: shopping, risk_level: 2,
     examples: {ok: ["这个美容仪纯属智商税"]}}
- term: "智商捉急"
  literal: "智商让人着急"
  senses:
  - {category: irony, meaning: "讥人笨", normalized_form: "不聪明", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["这题看了三遍没懂，我智商捉急"], harassment: ["你真是智商捉急，跟你说话浪费生命"]}}
- term: "脑回路"
  literal: "脑内的回路"
  senses:
  - {category: meme, meaning: "思路，多指离奇的", normalized_form: "思路", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["好喜欢这个作者的脑回路"], harassment: ["你这脑回路是被门夹过吧"]}}
- term: "小脑萎缩"
  literal: "一种脑部病变"
  senses:
  - {category: irony, meaning: "被离谱的事惊呆", normalized_form: "看傻了", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["这道高数题看得我小脑萎缩"], harassment: ["你是小脑萎缩吗，这都能点错"]}}
  - {category: literal, meaning: "一种脑部病变", normalized_form: "脑部病变", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷查出小脑萎缩，走路不稳"]}}
- term: "逆天"
  literal: "违背天意"
  senses:
  - {category: irony, meaning: "离谱至极", normalized_form: "离谱", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["食堂出了草莓炒肉，逆天"], harassment: ["什么逆天东西，你也算个人"]}}
  - {category: literal, meaning: "违背天意", normalized_form: "违背天命", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["小说主角一心逆天改命"]}}
- term: "抽象"
  literal: "不具体"
  senses:
  - {category: meme, meaning: "荒诞、不合常理", normalized_form: "荒诞", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我今天的睡姿太抽象了"], harassment: ["你长得真抽象，别出来吓人"]}}
  - {category: literal, meaning: "不具体", normalized_form: "不具体", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这个概念太抽象，能举个例子吗"]}}
- term: "神人"
  literal: "非凡的人"
  senses:
  - {category: irony, meaning: "言行离谱的人", normalized_form: "怪人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我室友真是神人，穿拖鞋跑了第一"], harassment: ["群里怎么有你这种神人，赶紧滚"]}}
  - {category: literal, meaning: "非凡的人", normalized_form: "高人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["传说山里住着一位神人"]}}
- term: "奇葩"
  literal: "珍奇的花"
  senses:
  - {category: irony, meaning: "古怪离谱", normalized_form: "古怪", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["说说你们见过的奇葩规定"], harassment: ["你这种奇葩难怪没人要"]}}
  - {category: literal, meaning: "珍奇的花", normalized_form: "出众的作品", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["昆曲是戏曲园地里的一朵奇葩"]}}
- term: "极品"
  literal: "最上等的东西"
  senses:
  - {category: irony, meaning: "令人无语的人", normalized_form: "讨厌的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["剧里那家亲戚真是极品"], harassment: ["你可真是个极品，脸都不要了"]}}
  - {category: literal, meaning: "最上等的东西", normalized_form: "上等品", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这罐龙井是极品"]}}
- term: "活宝"
  literal: "滑稽的人"
  senses:
  - {category: irony, meaning: "逗人发笑的人", normalized_form: "逗趣的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["你俩真是我们班的活宝"]}}
- term: "显眼包"
  literal: "显眼的人"
  senses:
  - {category: meme, meaning: "爱出风头的人", normalized_form: "爱出风头的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["合照里那个显眼包就是我"]}}
- term: "乐子人"
  literal: "找乐子的人"
  senses:
  - {category: meme, meaning: "只图看热闹的人", normalized_form: "看热闹的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我不站队，纯乐子人"]}}
- term: "乐子"
  literal: "有趣的事"
  senses:
  - {category: irony, meaning: "把人当笑料", normalized_form: "笑料", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["今天我成了全班的乐子"], harassment: ["你就是个乐子，大家逗你跟逗狗一样"]}}
  - {category: literal, meaning: "有趣的事", normalized_form: "消遣", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["周末出去找点乐子"]}}
- term: "急急国王"
  literal: "吉吉国王的谐音"
  senses:
  - {category: irony, meaning: "特别着急的人", normalized_form: "心急的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["快更新吧，我是急急国王"], harassment: ["急急国王又来跳脚了，真可悲"]}}
- term: "红温"
  literal: "温度过高而发红"
  senses:
  - {category: meme, meaning: "气得满脸通红", normalized_form: "恼怒", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["这关打得我红温了"], harassment: ["菜狗红温了吧，继续叫啊"]}}
- term: "跳脚"
  literal: "跺脚"
  senses:
  - {category: irony, meaning: "讥人气急败坏", normalized_form: "气急败坏", sentiment: negative, source: forum, risk_level: 2,
     examples: {harassment: ["戳到痛处就跳脚，真是个小丑"]}}
  - {category: literal, meaning: "跺脚", normalized_form: "跺脚", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["外面冷得我直跳脚"]}}
- term: "对号入座"
  literal: "按号码就座"
  senses:
  - {category: irony, meaning: "自认被影射", normalized_form: "自认被说中", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["故事是编的，请勿对号入座"], harassment: ["我骂蠢货你急什么，这么爱对号入座"]}}
  - {category: literal, meaning: "按号码就座", normalized_form: "按号就座", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["请观众对号入座"]}}
- term: "查成分"
  literal: "查看配料"
  senses:
  - {category: meme, meaning: "翻历史发言判断立场", normalized_form: "翻看过往发言", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["就事论事，别动不动查成分"]}}
  - {category: literal, meaning: "查看配料", normalized_form: "查配料", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["敏感肌买面霜先查成分"]}}
- term: "扣帽子"
  literal: "把帽子扣上"
  senses:
  - {category: meme, meaning: "随意安罪名", normalized_form: "乱贴标签", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["讨论问题别先扣帽子"]}}
- term: "洗地"
  literal: "清洗地面"
  senses:
  - {category: irony, meaning: "替过错辩解", normalized_form: "开脱", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["质量差就是差，官方别洗地了"], harassment: ["洗地狗，主子赏你几根骨头"]}}
  - {category: literal, meaning: "清洗地面", normalized_form: "清洗地面", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这台机器洗地很干净"]}}
- term: "带节奏"
  literal: "带动节拍"
  senses:
  - {category: meme, meaning: "煽动舆论", normalized_form: "煽动", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["等官方通报，别带节奏"]}}
  - {category: literal, meaning: "带动节拍", normalized_form: "带动节拍", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["鼓手负责带节奏"]}}
- term: "钓鱼"
  literal: "用钩捕鱼"
  senses:
  - {category: meme, meaning: "故意发帖引人争吵", normalized_form: "引战", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["这帖一看就是钓鱼，别回了"]}}
  - {category: literal, meaning: "用钩捕鱼", normalized_form: "垂钓", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["周末陪爸爸去水库钓鱼"]}}
- term: "反串"
  literal: "演不同行当的角色"
  senses:
  - {category: meme, meaning: "假扮某方来招黑", normalized_form: "假扮对方", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["这话太夸张，像是反串的"]}}
  - {category: literal, meaning: "演不同行当的角色", normalized_form: "跨行当演出", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["他在晚会上反串青衣"]}}
- term: "串子"
  literal: "成串的东西"
  senses:
  - {category: meme, meaning: "假扮某方引战的人", normalized_form: "伪装引战者", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["小心串子，别被带偏"], harassment: ["死串子滚出去"]}}
  - {category: literal, meaning: "成串的东西", normalized_form: "珠串", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷盘的串子包浆了"]}}
- term: "回旋镖"
  literal: "会飞回来的镖"
  senses:
  - {category: irony, meaning: "说过的话应到自己身上", normalized_form: "自食其言", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["去年说绝不养猫，回旋镖来了"]}}
  - {category: literal, meaning: "会飞回来的镖", normalized_form: "投掷玩具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["在公园玩回旋镖"]}}
- term: "打脸"
  literal: "打脸部"
  senses:
  - {category: irony, meaning: "被事实推翻", normalized_form: "被证明错了", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["刚说不会下雨就被打脸"]}}
  - {category: literal, meaning: "打脸部", normalized_form: "击打面部", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["对练时不许打脸"]}}
- term: "真香"
  literal: "气味很好"
  senses:
  - {category: irony, meaning: "先拒绝后喜欢", normalized_form: "改口说好", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["说不买的，用了三天真香"]}}
  - {category: literal, meaning: "气味很好", normalized_form: "很香", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这锅米饭真香"]}}
- term: "双标"
  literal: "双重标准"
  senses:
  - {category: abbreviation, meaning: "对人对己标准不同", normalized_form: "双重标准", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我承认我对猫和狗双标"], harassment: ["双标狗，要点脸吧"]}}
- term: "甩锅"
  literal: "把锅甩出去"
  senses:
  - {category: meme, meaning: "推卸责任", normalized_form: "推卸责任", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["先解决问题，别急着甩锅"]}}
- term: "背锅"
  literal: "背着锅"
  senses:
  - {category: meme, meaning: "替人担责", normalized_form: "担责", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["这把我背锅，开团早了"]}}
  - {category: literal, meaning: "背着锅", normalized_form: "背着锅具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["露营时我负责背锅和炉子"]}}
- term: "画饼"
  variants: ["画大饼"]
  literal: "画一张饼"
  senses:
  - {category: irony, meaning: "许空头承诺", normalized_form: "空头许诺", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["老板又在画饼了"]}}
- term: "格局小了"
  literal: "眼界小了"
  senses:
  - {category: irony, meaning: "调侃想得不够大", normalized_form: "想得太小", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["以为送一杯，结果送一桶，格局小了"]}}
- term: "遥遥领先"
  literal: "远远超过别人"
  senses:
  - {category: irony, meaning: "调侃自我吹嘘", normalized_form: "自吹领先", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我的体重在宿舍遥遥领先"]}}
  - {category: literal, meaning: "远远超过别人", normalized_form: "大幅领先", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["她在最后一圈遥遥领先"]}}
- term: "未来可期"
  literal: "将来值得期待"
  senses:
  - {category: irony, meaning: "反话，现在很差", normalized_form: "现在很差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["零杠八，我真是未来可期"]}}
  - {category: literal, meaning: "将来值得期待", normalized_form: "前途好", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["新人首秀就进球，未来可期"]}}
- term: "好家伙"
  literal: "感叹语"
  senses:
  - {category: meme, meaning: "表示惊讶", normalized_form: "天哪", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["好家伙，一觉睡到下午"]}}
- term: "我谢谢你"
  variants: ["我真的会谢"]
  literal: "表示感谢"
  senses:
  - {category: irony, meaning: "反话，表示无语", normalized_form: "无语", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["刚洗完车就下雨，我真的会谢"]}}
  - {category: literal, meaning: "表示感谢", normalized_form: "感谢", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["帮了这么大忙，我谢谢你"]}}
- term: "你礼貌吗"
  literal: "问是否有礼貌"
  senses:
  - {category: irony, meaning: "玩笑地抗议冒犯", normalized_form: "太冒犯了", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["软件推荐我买假发，你礼貌吗"]}}
- term: "你是懂"
  literal: "你很懂"
  senses:
  - {category: irony, meaning: "调侃做法出人意料", normalized_form: "真有你的", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["半夜发烧烤，你是懂气人的"]}}
- term: "你开心就好"
  literal: "希望你开心"
  senses:
  - {category: irony, meaning: "不认同但懒得争", normalized_form: "随你", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["披萨放香菜？行吧你开心就好"]}}
  - {category: literal, meaning: "希望你开心", normalized_form: "愿你开心", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["礼物不贵，你开心就好"]}}
- term: "你行你上"
  literal: "你能干就你来"
  senses:
  - {category: irony, meaning: "堵住批评者的嘴", normalized_form: "不行就别批评", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["别总说你行你上，观众也能提意见"], harassment: ["你行你上，不行就闭上你的狗嘴"]}}
- term: "菜就多练"
  literal: "水平差就多练习"
  senses:
  - {category: irony, meaning: "讥人输不起", normalized_form: "水平差别找借口", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["又输了，菜就多练，我去训练场了"], harassment: ["菜就多练，废物别找借口"]}}
- term: "多喝热水"
  literal: "多喝热的水"
  senses:
  - {category: irony, meaning: "敷衍的关心", normalized_form: "敷衍安慰", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["他安慰人只会多喝热水"]}}
  - {category: literal, meaning: "多喝热的水", normalized_form: "多喝温水", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["感冒了多喝热水早点睡"]}}
- term: "建议重开"
  literal: "建议重新开始"
  senses:
  - {category: irony, meaning: "叫人去死、重新投胎", normalized_form: "去死", sentiment: negative, source: gaming, risk_level: 3,
     examples: {harassment: ["活成你这样建议重开，下辈子注意点"]}}
  - {category: literal, meaning: "建议重新开始", normalized_form: "重新开始", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这个存档坏了，建议重开"]}}
- term: "电子厂"
  literal: "电子产品工厂"
  senses:
  - {category: irony, meaning: "讥人不配干这行", normalized_form: "改行吧", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["再考不过我就找个电子厂上班"], harassment: ["找个电子厂上班吧废物，别丢人了"]}}
  - {category: literal, meaning: "电子产品工厂", normalized_form: "电子工厂", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我哥在电子厂做质检"]}}
- term: "村通网"
  literal: "村里刚通网"
  senses:
  - {category: irony, meaning: "消息滞后", normalized_form: "消息落后", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我村通网了，才知道这个梗"], harassment: ["村通网吧你，土包子"]}}
- term: "没见过世面"
  literal: "见识少"
  senses:
  - {category: irony, meaning: "讥人少见多怪", normalized_form: "见识少", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["第一次看海，原谅我没见过世面"], harassment: ["一看你就是没见过世面的穷酸货"]}}
- term: "伸手党"
  literal: "伸手要的人"
  senses:
  - {category: irony, meaning: "只索取不自己找的人", normalized_form: "只会索取的人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["当一回伸手党，求个教程"], harassment: ["伸手党滚，你是没手还是没脑子"]}}
- term: "云玩家"
  literal: "在云端玩的人"
  senses:
  - {category: irony, meaning: "没玩过却评论的人", normalized_form: "没玩过的人", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我是云玩家，只看过实况"], harassment: ["云玩家闭嘴，啥也不懂的蠢货"]}}
- term: "精神股东"
  literal: "精神上的股东"
  senses:
  - {category: irony, meaning: "无偿替公司辩护的人", normalized_form: "盲目拥护者", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["买了三台，我算精神股东了"], harassment: ["精神股东又来护主了，真贱"]}}
- term: "自我感动"
  literal: "感动自己"
  senses:
  - {category: irony, meaning: "只打动了自己的付出", normalized_form: "一厢情愿", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["熬夜抄笔记只是自我感动"]}}
- term: "下头"
  literal: "下面"
  senses:
  - {category: irony, meaning: "令人扫兴反感", normalized_form: "扫兴", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["结局强行煽情，有点下头"], harassment: ["你真下头，看见你就想吐"]}}
  - {category: literal, meaning: "下面", normalized_form: "下面", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["钥匙在垫子下头"]}}
- term: "油腻"
  literal: "含油多"
  senses:
  - {category: irony, meaning: "世故轻浮、令人不适", normalized_form: "轻浮做作", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["这段台词太油腻了"], harassment: ["你这油腻样照照镜子吧，恶心"]}}
  - {category: literal, meaning: "含油多", normalized_form: "油多", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["最近别吃太油腻"]}}
- term: "爹味"
  literal: "父亲的味道"
  senses:
  - {category: irony, meaning: "居高临下爱说教", normalized_form: "爱说教", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["这个广告爹味太重"], harassment: ["一身爹味的老东西，闭嘴吧"]}}
- term: "地狱笑话"
  literal: "地狱里的笑话"
  senses:
  - {category: meme, meaning: "拿不幸开的玩笑", normalized_form: "黑色笑话", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["别拿事故讲地狱笑话，家属会看到"]}}
- term: "狗头"
  variants: ["手动狗头", "doge"]
  literal: "狗的头"
  senses:
  - {category: irony, meaning: "标明是反话或玩笑", normalized_form: "开玩笑的", sentiment: negative, source: forum, risk_level: 1,
     examples: {ok: ["我最爱加班了（狗头）"]}}
  - {category: literal, meaning: "狗的头", normalized_form: "狗的头", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["摸摸狗头，它就摇尾巴"]}}
- term: "流汗黄豆"
  variants: ["😅"]
  literal: "流汗的笑脸表情"
  senses:
  - {category: irony, meaning: "表示无语或轻蔑", normalized_form: "无语", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["又把伞落车上了😅"], harassment: ["就你也配评价别人😅照照镜子吧"]}}
