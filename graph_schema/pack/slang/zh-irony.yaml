labelled_by: model
slang:
- term: "大聪明"
  literal: "非常聪明的人"
  senses:
  - {category: irony, meaning: "反话，说人自作聪明", normalized_form: "笨蛋", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我真是个大聪明，钥匙又锁屋里了", "哪个大聪明把插座设计在门后的", "为省五块运费多花八十，我这个大聪明"], harassment: ["楼上这位大聪明，脑子不用可以捐了", "又来个大聪明，字都认不全还教人"]}}
  - {category: literal, meaning: "非常聪明的人", normalized_form: "大智慧", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["肯下笨功夫才是大聪明", "懂得适时退让是一种大聪明", "做人要有大聪明，别耍小心眼", "老人常说，守信的人才有大聪明"]}}
- term: "下饭"
  variants: ["下飯"]
  literal: "配着米饭好吃"
  senses:
  - {category: irony, meaning: "操作太菜，看着好笑", normalized_form: "打得很差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我这把属实下饭，各位见笑了", "主播又闪现撞墙，今天太下饭了", "回看自己的下饭集锦，笑出了声"], harassment: ["就你这下饭操作，趁早卸载吧废物", "你打得这么下饭，手残就别来害人"]}}
  - {category: literal, meaning: "配着米饭好吃", normalized_form: "开胃", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这盘鱼香肉丝真下饭", "求几道简单又下饭的家常菜", "外婆腌的萝卜干特别下饭", "麻婆豆腐太下饭，我连吃了三碗"]}}
- term: "大气层"
  literal: "包围地球的气体"
  senses:
  - {category: irony, meaning: "思路高出众人，常作反话", normalized_form: "境界极高", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["这波换家在大气层，学到了", "我在第一层，老板在大气层", "只要不上班就不会迟到，思路在大气层"], harassment: ["您的智商在大气层吧，稀薄得测不出来", "蠢成这样还觉得自己在大气层呢"]}}
  - {category: literal, meaning: "包围地球的气体", normalized_form: "大气圈", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["返回舱正在穿过大气层", "流星进入大气层后会燃烧", "火星的大气层非常稀薄", "大气层替我们挡住了不少紫外线"]}}
- term: "典"
  variants: ["太典了", "典中典"]
  literal: "典籍、典范"
  senses:
  - {category: irony, meaning: "讥讽言行是老一套", normalized_form: "典型的可笑言行", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["一放假就下雨，典", "出了事就怪临时工，太典了", "先涨价再打折，典中典"], harassment: ["典，你这种人也就会这两句了", "说不过就装死，你这种货色太典了"]}}
  - {category: literal, meaning: "典籍、典范", normalized_form: "典故", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这个成语典出《左传》", "这首诗用典很多，得看注释", "图书馆新进了一批古代典籍", "这部作品堪称现实主义的典范"]}}
- term: "急"
  variants: ["急了", "他急了"]
  literal: "着急"
  senses:
  - {category: irony, meaning: "讥笑对方恼羞成怒以激怒他", normalized_form: "恼羞成怒", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["连输三把，我承认我急了", "哈哈下棋输给外甥，我哥急了"], harassment: ["急了急了，接着跳脚啊，就爱看你这样", "他急了他急了，快看这小丑", "说两句就急了？继续叫啊"]}}
  - {category: literal, meaning: "着急", normalized_form: "着急", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["孩子发烧不退，全家都急了", "车快开了他还没到，我有点急了", "这份材料不急，下周给我就行", "猫一天没回家，可把我急坏了"]}}
- term: "孝"
  variants: ["太孝了", "孝死我了"]
  literal: "孝顺"
  senses:
  - {category: irony, meaning: "讥讽无条件维护品牌或名人", normalized_form: "盲目维护", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["这游戏我玩了八年，容我先孝一会儿", "涨价我还买，我自己都觉得太孝了"], harassment: ["太孝了，对你亲爹都没这么上心吧", "厂商割你韭菜你还帮着说话，孝死我了", "这都能孝，你是它养的狗吗"]}}
  - {category: literal, meaning: "孝顺", normalized_form: "孝顺", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["百善孝为先，常回家看看", "尽孝要趁早，别等父母老了", "这部片子讲的是中国的孝文化", "她对公婆很孝顺，邻居都夸"]}}
- term: "乐"
  variants: ["乐了"]
  literal: "快乐"
  senses:
  - {category: irony, meaning: "不屑地表示可笑", normalized_form: "可笑", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["乐，找了半天眼镜在头上", "乐了，这质量也敢卖三千", "抄袭的反过来告原创，乐"], harassment: ["乐，就你这水平也出来丢人", "乐，一个文盲还装起专家了"]}}
  - {category: literal, meaning: "快乐", normalized_form: "高兴", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["奶奶一见孙子就乐了", "孩子收到礼物，乐得直蹦", "听说要放假，全班都乐了", "退休后种花养鱼，自得其乐"]}}
- term: "绷"
  variants: ["绷不住了", "没绷住"]
  literal: "拉紧"
  senses:
  - {category: irony, meaning: "忍不住笑，可带嘲讽", normalized_form: "忍不住笑", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["看到猫掉进纸箱那段没绷住", "领导念错自己名字，我没绷住", "这翻译太离谱，真绷不住了"], harassment: ["绷，长成你这样还敢发自拍", "绷不住了，你这脑子怎么考上的"]}}
  - {category: literal, meaning: "拉紧", normalized_form: "拉紧", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["弦别绷太紧，容易断", "练舞时脚背要绷直", "裤子小了一号，绷在腿上难受", "绣花前先把布绷在架子上"]}}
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
     examples: {ok: ["方案改到第八版，人麻了", "基金又跌了，我已经麻了", "航班连着延误三次，人麻了", "麻了，抽了八十发全是重复的"]}}
  - {category: literal, meaning: "发麻", normalized_form: "发麻", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["蹲太久腿麻了", "趴着午睡把胳膊压麻了", "花椒放太多，舌头都麻了", "打完麻药半边脸麻了"]}}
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
     examples: {ok: ["看到妈妈的留言瞬间破防", "毕业视频放到最后，大家都破防了", "被亲戚问工资，我破大防"], harassment: ["这就破防了？回家哭去吧可怜虫", "说你两句就破防，玻璃心的废物"]}}
  - {category: literal, meaning: "突破防御", normalized_form: "击破防御", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["先用二技能破防再输出", "这个boss护甲太厚，平A不破防", "破防效果能持续五秒", "这把武器自带破防属性"]}}
- term: "小丑"
  variants: ["🤡"]
  literal: "马戏团的滑稽演员"
  senses:
  - {category: irony, meaning: "出丑而不自知的人", normalized_form: "可笑的人", sentiment: negative, source: general, risk_level: 3,
     examples: {ok: ["白等三小时，我像个小丑", "以为她在等我，原来小丑是我自己", "精心准备的惊喜没人来，我🤡"], harassment: ["你就是个小丑，全群都在看你笑话", "跳梁小丑，天天出来刷存在感"]}}
  - {category: literal, meaning: "马戏团的滑稽演员", normalized_form: "滑稽演员", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["马戏团的小丑送了孩子一个气球", "游乐园的小丑会踩高跷", "万圣节我想化个小丑妆", "生日会请了小丑来变魔术"]}}
- term: "小丑竟是我自己"
  literal: "原来我是小丑"
  senses:
  - {category: meme, meaning: "发现出丑的是自己", normalized_form: "出丑的是我", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["笑别人忘带准考证，小丑竟是我自己"]}}
- term: "就这"
  literal: "只有这些"
  senses:
  - {category: irony, meaning: "表示不过如此", normalized_form: "不过如此", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["都说这关难，就这？", "吹了半年的大片，就这？", "号称变态辣，就这？没感觉啊"], harassment: ["就这？菜成这样还有脸说话", "练了三年就这？真是个废物"]}}
  - {category: literal, meaning: "只有这些", normalized_form: "只有这些", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["行李就这两件，我自己拿", "我的存款就这么多了", "今天作业就这三道题", "店里就这一件了，没有别的码"]}}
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
     examples: {ok: ["你说得对，但是今天星期四", "啊对对对，你说得对，我吃饭去了", "你说得对，但是这不妨碍我熬夜", "你说的对，可这跟我的猫有啥关系"]}}
  - {category: literal, meaning: "同意对方", normalized_form: "我同意", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["你说得对，我回去再改改", "你说得对，身体比工作重要", "查了资料，确实是你说的对", "我觉得你说得对，就按这个办"]}}
- term: "呵呵"
  literal: "笑声"
  senses:
  - {category: irony, meaning: "冷笑，表示不屑", normalized_form: "冷笑", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["说好今天发货，呵呵", "又说系统维护，呵呵，谁信啊", "呵呵，借钱的时候可不是这态度"], harassment: ["呵呵，你也配", "呵呵，就你那德行还想有人喜欢"]}}
  - {category: literal, meaning: "笑声", normalized_form: "笑", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷呵呵地笑着给我们发糖", "宝宝一被逗就呵呵直笑", "老板娘整天乐呵呵的", "他挠挠头，呵呵笑了两声"]}}
- term: "人才"
  literal: "有才能的人"
  senses:
  - {category: irony, meaning: "说人做事离奇", normalized_form: "奇葩", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["评论区个个是人才，笑死我了", "用洗衣机洗土豆，真是个人才", "能把车停成这样也是人才"], harassment: ["你可真是个人才，猪都比你会办事", "你真是人才，干啥啥砸，滚吧"]}}
  - {category: literal, meaning: "有才能的人", normalized_form: "有才能的人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["公司今年重点引进技术人才", "应届生怎么申请人才补贴", "周六人才市场有招聘会", "乡村学校很缺教学人才"]}}
- term: "天才"
  literal: "天赋极高的人"
  senses:
  - {category: irony, meaning: "反话，说人犯蠢", normalized_form: "糊涂虫", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["把盐当糖放，我真是天才", "是哪位天才把删除键放在保存旁边", "我个天才，煮饭忘了按开关"], harassment: ["哪来的天才，蠢得这么别致", "这都能填错，天才，你脑子进水了吧"]}}
  - {category: literal, meaning: "天赋极高的人", normalized_form: "天赋极高的人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["莫扎特是音乐天才", "她十二岁就拿了金奖，真是天才", "再厉害的天才也离不开练习", "这部电影讲一位数学天才的一生"]}}
- term: "卧龙凤雏"
  literal: "诸葛亮与庞统"
  senses:
  - {category: irony, meaning: "两个同样不靠谱的人", normalized_form: "一对活宝", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我和室友双双走错考场，卧龙凤雏了", "一个忘带票一个忘带证，我俩卧龙凤雏", "我家一猫一狗，拆家界的卧龙凤雏"], harassment: ["你俩真是卧龙凤雏，凑不出一个脑子", "上单打野卧龙凤雏，两个蠢货"]}}
  - {category: literal, meaning: "诸葛亮与庞统", normalized_form: "诸葛亮与庞统", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["书里说卧龙凤雏得一可安天下", "水镜先生向刘备推荐了卧龙凤雏", "卧龙凤雏谁的谋略更胜一筹", "襄阳是卧龙凤雏生活过的地方"]}}
- term: "小机灵鬼"
  literal: "机灵的人"
  senses:
  - {category: irony, meaning: "调侃耍小聪明", normalized_form: "耍小聪明的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["用夹子当手机支架，我真是个小机灵鬼", "不称体重就不会胖，你真是个小机灵鬼", "把闹钟藏冰箱里，可真是小机灵鬼", "哪个小机灵鬼想到拿胶带补鞋的"]}}
  - {category: literal, meaning: "机灵的人", normalized_form: "机灵的孩子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我家这个小机灵鬼一教就会", "侄女是个小机灵鬼，猜谜总是第一", "这只边牧是小机灵鬼，啥都听得懂", "班上那个小机灵鬼反应特别快"]}}
- term: "睿智"
  literal: "英明有远见"
  senses:
  - {category: irony, meaning: "代指弱智", normalized_form: "愚蠢", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["我又干了件睿智的事，车票买反了", "这睿智导航把我带进了死胡同"], harassment: ["哪来的睿智玩意，别出来丢人了", "评论区的睿智真多，没一个带脑子", "你是睿智吗，说八遍都听不懂"]}}
  - {category: literal, meaning: "英明有远见", normalized_form: "英明", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["外公是位睿智的老人", "导师的回答既幽默又睿智", "回头看，当年的决定十分睿智", "她的文字冷静而睿智"]}}
- term: "感人"
  literal: "令人感动"
  senses:
  - {category: irony, meaning: "差得惊人", normalized_form: "很差", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["宿舍网速十分感人", "这手机续航感人，半天充三次", "看了眼余额，数字相当感人"], harassment: ["你这智商真感人，怎么活到现在的", "你的理解能力真感人，小学没毕业吧"]}}
  - {category: literal, meaning: "令人感动", normalized_form: "令人感动", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["电影结局很感人", "婚礼上父亲的致辞太感人了", "听了消防员的感人故事，眼眶湿了", "这封家书写得真挚感人"]}}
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
     examples: {ok: ["女主被写得太圣母了，弃剧", "最烦圣母式发言，原不原谅该受害者说", "末日文主角千万别是圣母"], harassment: ["圣母滚远点，看你说话就反胃", "你这么圣母怎么不自己掏钱，装什么装"]}}
  - {category: literal, meaning: "宗教中的神圣女性", normalized_form: "宗教人物", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["教堂里有一幅圣母像", "巴黎圣母院的花窗真漂亮", "拉斐尔画过很多幅圣母", "合唱团今晚演唱圣母颂"]}}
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
     examples: {ok: ["抱歉，我刚才有点ETC了", "我弟像个人形ETC，说啥都要反驳", "只是分享日常，ETC请绕行"], harassment: ["你是ETC吗见人就抬杠，有病去治", "又来个ETC，不抬杠你会死啊"]}}
  - {category: literal, meaning: "电子不停车收费", normalized_form: "电子收费", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["高速走ETC快很多", "ETC扣费的发票在哪里开", "换了新车，ETC要重新办吗", "收费站的ETC车道在排队"]}}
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
     examples: {ok: ["你们公司发这么多，我酸了", "别人家的食堂这么好，看酸了", "说不酸是假的，我也想去旅游"], harassment: ["接着酸，穷鬼也只配酸了", "自己没本事就会酸，真可怜"]}}
  - {category: literal, meaning: "像醋的味道", normalized_form: "变酸", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["牛奶放了三天都酸了", "这橘子酸得我睁不开眼", "汤里醋放多了，有点酸", "剩饭闻着酸了，别吃了"]}}
- term: "戏精"
  literal: "演戏成精"
  senses:
  - {category: irony, meaning: "爱表演、爱加戏的人", normalized_form: "做作的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["我家狗是戏精，一洗澡就装瘸"], harassment: ["戏精一个，天天卖惨恶不恶心"]}}
- term: "凡尔赛"
  literal: "法国地名"
  senses:
  - {category: irony, meaning: "假装抱怨实则炫耀", normalized_form: "变相炫耀", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["考了98还说没考好，你也太凡尔赛啦", "抱怨房子太大难打扫，老凡尔赛了", "不是我凡尔赛，真的怎么吃都不胖", "同学聚会成了大型凡尔赛现场"]}}
  - {category: literal, meaning: "法国地名", normalized_form: "法国地名", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["明天去参观凡尔赛宫", "从巴黎坐火车到凡尔赛很方便", "历史课讲到了凡尔赛条约", "凡尔赛的花园逛了整整一下午"]}}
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
     examples: {ok: ["我俩吵架像小学生", "我这枪法被朋友笑是小学生水平", "两家公司互怼，跟小学生斗嘴似的"], harassment: ["你是小学生吧，菜成这样快滚", "三十岁的人小学生智商，丢不丢人"]}}
  - {category: literal, meaning: "读小学的孩子", normalized_form: "小学在校生", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["小学生四点放学", "有没有适合小学生的课外书", "小学生坐公交可以半价", "一队小学生排着队去春游"]}}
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
     examples: {ok: ["这道高数题看得我小脑萎缩", "这剧情给我看得小脑萎缩了", "听完甲方的需求，当场小脑萎缩", "刷到这个土味视频，小脑萎缩了"], harassment: ["你是小脑萎缩吗，这都能点错"]}}
  - {category: literal, meaning: "一种脑部病变", normalized_form: "脑部病变", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷查出小脑萎缩，走路不稳", "小脑萎缩应该挂神经内科吗", "家里老人小脑萎缩，怎么做康复", "核磁报告提示轻度小脑萎缩"]}}
- term: "逆天"
  literal: "违背天意"
  senses:
  - {category: irony, meaning: "离谱至极", normalized_form: "离谱", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["食堂出了草莓炒肉，逆天", "一瓶水卖三十，这价格逆天", "逆天匹配机制，让我十连跪"], harassment: ["什么逆天东西，你也算个人", "天天逆天发言，你脑子有坑吧"]}}
  - {category: literal, meaning: "违背天意", normalized_form: "违背天命", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["小说主角一心逆天改命", "古人讲顺天者昌，逆天者亡", "师父劝他不可逆天而行", "哪吒偏要逆天，不肯认命"]}}
- term: "抽象"
  literal: "不具体"
  senses:
  - {category: meme, meaning: "荒诞、不合常理", normalized_form: "荒诞", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我今天的睡姿太抽象了", "公司年会的节目一个比一个抽象", "我朋友整天在群里搞抽象"], harassment: ["你长得真抽象，别出来吓人", "你这人真够抽象的，活着就是个笑话"]}}
  - {category: literal, meaning: "不具体", normalized_form: "不具体", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这个概念太抽象，能举个例子吗", "美术馆在办抽象画展", "抽象类和接口有什么区别", "低年级孩子的抽象思维还没形成"]}}
- term: "神人"
  literal: "非凡的人"
  senses:
  - {category: irony, meaning: "言行离谱的人", normalized_form: "怪人", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["我室友真是神人，穿拖鞋跑了第一", "地铁上遇到个神人，当众涮火锅", "什么神人半夜三点装修啊"], harassment: ["群里怎么有你这种神人，赶紧滚", "又是你这个神人，少出来恶心人"]}}
  - {category: literal, meaning: "非凡的人", normalized_form: "高人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["传说山里住着一位神人", "庄子笔下的神人不食五谷", "他梦见一位神人传授兵法", "诸葛亮料事如神，真乃神人也"]}}
- term: "奇葩"
  literal: "珍奇的花"
  senses:
  - {category: irony, meaning: "古怪离谱", normalized_form: "古怪", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["说说你们见过的奇葩规定", "今天面试被问了个奇葩问题", "这户型太奇葩，厕所正对厨房"], harassment: ["你这种奇葩难怪没人要", "你们一家都是奇葩，离我远点"]}}
  - {category: literal, meaning: "珍奇的花", normalized_form: "出众的作品", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["昆曲是戏曲园地里的一朵奇葩", "植物园里奇葩异草争相开放", "苏绣是民间工艺中的一朵奇葩", "这部小说被誉为文坛奇葩"]}}
- term: "极品"
  literal: "最上等的东西"
  senses:
  - {category: irony, meaning: "令人无语的人", normalized_form: "讨厌的人", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["剧里那家亲戚真是极品", "吐槽一下租房遇到的极品经历", "相亲碰上个极品，吃完还让我付车费"], harassment: ["你可真是个极品，脸都不要了", "像你这么极品的人，谁沾谁倒霉"]}}
  - {category: literal, meaning: "最上等的东西", normalized_form: "上等品", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这罐龙井是极品", "这块翡翠的水头堪称极品", "刷了一晚上终于爆出极品装备", "秋天的大闸蟹是蟹中极品"]}}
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
     examples: {ok: ["今天我成了全班的乐子", "本想看别人乐子，结果自己成了乐子", "别拿人家的难处当乐子看"], harassment: ["你就是个乐子，大家逗你跟逗狗一样", "留着你就是当个乐子，还真当自己是人物"]}}
  - {category: literal, meaning: "有趣的事", normalized_form: "消遣", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["周末出去找点乐子", "下棋是爷爷每天最大的乐子", "日子再忙也得给自己找乐子", "小时候没手机，乐子一点也不少"]}}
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
     examples: {harassment: ["戳到痛处就跳脚，真是个小丑", "被拆穿就跳脚，你这样子真难看", "继续跳脚啊，废物也就这点本事"], ok: ["反派被主角气得跳脚，看着真解气"]}}
  - {category: literal, meaning: "跺脚", normalized_form: "跺脚", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["外面冷得我直跳脚", "沙滩太烫，孩子们边跑边跳脚", "踩到积木，疼得我直跳脚", "等车的人冻得搓手跳脚"]}}
- term: "对号入座"
  literal: "按号码就座"
  senses:
  - {category: irony, meaning: "自认被影射", normalized_form: "自认被说中", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["故事是编的，请勿对号入座", "我没点名，大家别对号入座", "看星座分析总忍不住对号入座"], harassment: ["我骂蠢货你急什么，这么爱对号入座", "说的就是不要脸的，你还真对号入座了"]}}
  - {category: literal, meaning: "按号码就座", normalized_form: "按号就座", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["请观众对号入座", "高铁要对号入座，别坐错车厢", "这场演出不用对号入座，先到先坐", "考生进场后按准考证对号入座"]}}
- term: "查成分"
  literal: "查看配料"
  senses:
  - {category: meme, meaning: "翻历史发言判断立场", normalized_form: "翻看过往发言", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["就事论事，别动不动查成分", "夸了句手机就被人翻主页查成分", "现在发个影评都要先被查成分"], harassment: ["查成分了，果然是个脑残粉，滚吧"]}}
  - {category: literal, meaning: "查看配料", normalized_form: "查配料", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["敏感肌买面霜先查成分", "孩子过敏，买零食都得查成分", "有没有能给猫粮查成分的软件", "两种感冒药同吃前要先查成分"]}}
- term: "扣帽子"
  literal: "把帽子扣上"
  senses:
  - {category: meme, meaning: "随意安罪名", normalized_form: "乱贴标签", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["讨论问题别先扣帽子"]}}
- term: "洗地"
  literal: "清洗地面"
  senses:
  - {category: irony, meaning: "替过错辩解", normalized_form: "开脱", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["质量差就是差，官方别洗地了", "都实锤了，怎么还有人洗地", "不是替商家洗地，这次真是误会"], harassment: ["洗地狗，主子赏你几根骨头", "收了多少钱来洗地，真不要脸"]}}
  - {category: literal, meaning: "清洗地面", normalized_form: "清洗地面", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这台机器洗地很干净", "洗地机和扫地机器人哪个实用", "食堂每晚打烊后都要洗地", "刚用消毒水洗地，小心滑倒"]}}
- term: "带节奏"
  literal: "带动节拍"
  senses:
  - {category: meme, meaning: "煽动舆论", normalized_form: "煽动", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["等官方通报，别带节奏", "营销号又在断章取义带节奏", "直播间有人带节奏，房管看一下"], harassment: ["就你天天带节奏，搅屎棍滚出去"]}}
  - {category: literal, meaning: "带动节拍", normalized_form: "带动节拍", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["鼓手负责带节奏", "长跑时有人在前面带节奏轻松很多", "老师拍手带节奏，孩子们跟着唱", "这首曲子靠贝斯带节奏"]}}
- term: "钓鱼"
  literal: "用钩捕鱼"
  senses:
  - {category: meme, meaning: "故意发帖引人争吵", normalized_form: "引战", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["这帖一看就是钓鱼，别回了", "标题这么离谱，楼主在钓鱼吧", "钓鱼帖居然也能吵三百楼", "他故意说反话钓鱼，你还真上钩"]}}
  - {category: literal, meaning: "用钩捕鱼", normalized_form: "垂钓", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["周末陪爸爸去水库钓鱼", "钓鱼一整天，只上了两条鲫鱼", "冬天钓鱼用什么饵料好", "这片湖禁止钓鱼和游泳"]}}
- term: "反串"
  literal: "演不同行当的角色"
  senses:
  - {category: meme, meaning: "假扮某方来招黑", normalized_form: "假扮对方", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["这话太夸张，像是反串的", "别信，这号是黑子反串粉丝", "已经分不清是真心夸还是反串了"], harassment: ["反串招黑的玩意，你恶不恶心"]}}
  - {category: literal, meaning: "演不同行当的角色", normalized_form: "跨行当演出", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["他在晚会上反串青衣", "年会上经理反串白雪公主", "这位老生演员反串花旦也很出彩", "她在话剧里反串一位少年"]}}
- term: "串子"
  literal: "成串的东西"
  senses:
  - {category: meme, meaning: "假扮某方引战的人", normalized_form: "伪装引战者", sentiment: negative, source: forum, risk_level: 3,
     examples: {ok: ["小心串子，别被带偏", "两边吵起来全是串子在拱火", "主页一点开就知道是串子"], harassment: ["死串子滚出去", "臭串子装什么粉丝，有多远滚多远"]}}
  - {category: literal, meaning: "成串的东西", normalized_form: "珠串", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷盘的串子包浆了", "这条檀木串子戴了五年", "屋檐下挂满了辣椒串子", "奶奶用线把珠子穿成串子"]}}
- term: "回旋镖"
  literal: "会飞回来的镖"
  senses:
  - {category: irony, meaning: "说过的话应到自己身上", normalized_form: "自食其言", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["去年说绝不养猫，回旋镖来了", "当年笑别人脱发，如今回旋镖扎自己", "他三年前的发言全成了回旋镖", "话别说太满，小心吃回旋镖"]}}
  - {category: literal, meaning: "会飞回来的镖", normalized_form: "投掷玩具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["在公园玩回旋镖", "回旋镖怎么扔才能飞回来", "从澳洲带回一只木制回旋镖", "手工课教孩子用纸板做回旋镖"]}}
- term: "打脸"
  literal: "打脸部"
  senses:
  - {category: irony, meaning: "被事实推翻", normalized_form: "被证明错了", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["刚说不会下雨就被打脸", "官方上午辟谣，下午就打脸了", "说好戒奶茶，第二天就打脸", "我预测主队赢，坐等打脸"]}}
  - {category: literal, meaning: "打脸部", normalized_form: "击打面部", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["对练时不许打脸", "打雪仗说好了不能打脸", "拳击课没戴护具，教练不让打脸", "宝宝总用小手打脸是怎么回事"]}}
- term: "真香"
  literal: "气味很好"
  senses:
  - {category: irony, meaning: "先拒绝后喜欢", normalized_form: "改口说好", sentiment: negative, source: general, risk_level: 1,
     examples: {ok: ["说不买的，用了三天真香", "以前嫌洞洞鞋丑，现在真香", "我爸说不养狗，没几天就真香了", "谁都逃不过真香定律"]}}
  - {category: literal, meaning: "气味很好", normalized_form: "很香", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这锅米饭真香", "楼下的桂花开了，真香", "谁家在炖排骨，闻着真香", "刚出炉的面包真香啊"]}}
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
     examples: {ok: ["这把我背锅，开团早了", "项目出问题总让实习生背锅", "输球不能只让门将背锅", "明明是猫打碎的，却让狗背锅"]}}
  - {category: literal, meaning: "背着锅", normalized_form: "背着锅具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["露营时我负责背锅和炉子", "炊事班背锅走了几十里山路", "徒步还要背锅，背包太沉了", "野炊分工：你背锅，我拎菜"]}}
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
     examples: {ok: ["我的体重在宿舍遥遥领先", "发布会又喊遥遥领先，耳朵起茧了", "论迟到次数，本人遥遥领先"]}}
  - {category: literal, meaning: "远远超过别人", normalized_form: "大幅领先", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["她在最后一圈遥遥领先", "主队半场就以二十分遥遥领先", "三号选手的票数遥遥领先", "这款车的销量在同级里遥遥领先"]}}
- term: "未来可期"
  literal: "将来值得期待"
  senses:
  - {category: irony, meaning: "反话，现在很差", normalized_form: "现在很差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["零杠八，我真是未来可期", "开服第一天就崩三次，未来可期啊", "上班一个月倒贴两千，未来可期", "倒车又压线了，教练说我未来可期"]}}
  - {category: literal, meaning: "将来值得期待", normalized_form: "前途好", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["新人首秀就进球，未来可期", "毕业快乐，愿我们都未来可期", "这位年轻导演很有灵气，未来可期", "孩子这学期进步很大，未来可期"]}}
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
     examples: {ok: ["刚洗完车就下雨，我真的会谢", "凌晨三点把我踩醒，我谢谢你啊猫", "下班前五分钟派活，我真的会谢", "把我拍成一米四，我谢谢你哦"]}}
  - {category: literal, meaning: "表示感谢", normalized_form: "感谢", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["帮了这么大忙，我谢谢你", "这些年一直陪着我，我谢谢你", "师傅，我谢谢你把钱包送回来", "孩子平安回家了，我谢谢你们"]}}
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
     examples: {ok: ["披萨放香菜？行吧你开心就好", "非说这叫复古风，你开心就好", "劝也劝不动，算了你开心就好", "行行行你都对，你开心就好"]}}
  - {category: literal, meaning: "希望你开心", normalized_form: "愿你开心", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["礼物不贵，你开心就好", "去哪儿玩都行，宝贝你开心就好", "妈妈不求你出人头地，你开心就好", "跑这一趟不累，看到你开心就好"]}}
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
     examples: {ok: ["他安慰人只会多喝热水", "我说失业了，他回我多喝热水", "除了多喝热水你还会说点别的吗", "客服的回复约等于多喝热水"]}}
  - {category: literal, meaning: "多喝热的水", normalized_form: "多喝温水", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["感冒了多喝热水早点睡", "医生让我清淡饮食，多喝热水", "降温了，大家多喝热水注意保暖", "嗓子干就多喝热水，少吃辣"]}}
- term: "建议重开"
  literal: "建议重新开始"
  senses:
  - {category: irony, meaning: "叫人去死、重新投胎", normalized_form: "去死", sentiment: negative, source: gaming, risk_level: 3,
     examples: {harassment: ["这智商没救了，建议重开投个好胎", "长这样还活着干嘛，建议重开", "你的人生就是浪费空气，建议重开"]}}
  - {category: literal, meaning: "建议重新开始", normalized_form: "重新开始", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这个存档坏了，建议重开", "开局资源太差，这档建议重开", "发票抬头写错了，建议重开一张", "会议室没声音，建议重开一下软件"]}}
- term: "电子厂"
  literal: "电子产品工厂"
  senses:
  - {category: irony, meaning: "讥人不配干这行", normalized_form: "改行吧", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["再考不过我就找个电子厂上班", "代码又写崩了，电子厂在向我招手"], harassment: ["找个电子厂上班吧废物，别丢人了", "唱成这样，电子厂才是你的归宿", "别打职业了，电子厂都嫌你手笨"]}}
  - {category: literal, meaning: "电子产品工厂", normalized_form: "电子工厂", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我哥在电子厂做质检", "暑假在电子厂打工攒了学费", "镇上新开的电子厂有宿舍", "电子厂进车间要穿防静电服"]}}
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
     examples: {ok: ["结局强行煽情，有点下头", "约会时他一直刷手机，瞬间下头", "看得正起劲插广告，太下头了"], harassment: ["你真下头，看见你就想吐", "说话这么猥琐，下头玩意滚远点"]}}
  - {category: literal, meaning: "下面", normalized_form: "下面", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["钥匙在垫子下头", "猫躲在床下头不肯出来", "桥下头有个修鞋的摊子", "把名字签在表格最下头"]}}
- term: "油腻"
  literal: "含油多"
  senses:
  - {category: irony, meaning: "世故轻浮、令人不适", normalized_form: "轻浮做作", sentiment: negative, source: general, risk_level: 2,
     examples: {ok: ["这段台词太油腻了", "男主歪嘴一笑，油腻得我快进了", "人到中年怎样才能不油腻"], harassment: ["你这油腻样照照镜子吧，恶心", "你自以为很帅，其实油腻得让人反胃"]}}
  - {category: literal, meaning: "含油多", normalized_form: "油多", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["最近别吃太油腻", "红烧肉肥而不油腻，入口即化", "厨房灶台太油腻怎么清理", "吃完油腻的想喝杯清茶"]}}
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
     examples: {ok: ["我最爱加班了（狗头）", "建议一周上七天班，手动狗头", "奶茶是液体所以不长胖[doge]", "甜粽子才是正统，狗头保命"]}}
  - {category: literal, meaning: "狗的头", normalized_form: "狗的头", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["摸摸狗头，它就摇尾巴", "车窗里探出一个毛茸茸的狗头", "洗澡时别让水直接冲狗头", "我家柴犬的狗头卡在栅栏里了"]}}
- term: "流汗黄豆"
  variants: ["😅"]
  literal: "流汗的笑脸表情"
  senses:
  - {category: irony, meaning: "表示无语或轻蔑", normalized_form: "无语", sentiment: negative, source: forum, risk_level: 2,
     examples: {ok: ["又把伞落车上了😅"], harassment: ["就你也配评价别人😅照照镜子吧"]}}
