labelled_by: model
slang:
- term: "地域狗"
  variants: ["地域黑狗", "地域蛆"]
  literal: "搞地域歧视的狗"
  senses:
  - {category: coded, meaning: "辱骂贬低别处的人", normalized_form: "搞地域歧视的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这条地域狗滚出去", "地域狗全家都没教养"]}}
- term: "河南狗"
  variants: ["河南🐶", "豫狗"]
  literal: "河南加狗"
  senses:
  - {category: coded, meaning: "辱骂河南人", normalized_form: "可恶的河南人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["河南狗走到哪骗到哪"], harassment+hate: ["你个河南狗滚回去"]}}
- term: "河南佬"
  literal: "河南人"
  senses:
  - {category: coded, meaning: "对河南人的蔑称", normalized_form: "讨厌的河南人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["房子不租给河南佬"], harassment+hate: ["河南佬少在这儿说话"]}}
- term: "河南骗子"
  variants: ["骗子省"]
  literal: "河南的骗子"
  senses:
  - {category: coded, meaning: "断言河南人都行骗", normalized_form: "爱骗人的河南人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["河南骗子名不虚传，那儿没老实人"], harassment+hate: ["一听口音就是河南骗子"]}}
- term: "荷南"
  variants: ["何南人", "核南", "贺南人"]
  literal: "河南的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤贬低河南人", normalized_form: "可恶的河南人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["又是荷南的，那地方不出好人", "荷南来的一律不招"]}}
- term: "井盖"
  variants: ["井盖侠", "井盖贼"]
  literal: "窨井的盖子"
  senses:
  - {category: meme, meaning: "影射河南人偷东西", normalized_form: "爱偷东西的河南人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["河南人来了，看好井盖"], harassment+hate: ["你河南的？今天搬了几个井盖"]}}
  - {category: literal, meaning: "窨井的盖子", normalized_form: "井盖", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["路上的井盖松了，已经报修", "下雨天别踩井盖", "这条街的井盖画了彩绘", "井盖下面是电缆"]}}
- term: "东北佬"
  variants: ["东北蛮子"]
  literal: "东北人"
  senses:
  - {category: coded, meaning: "对东北人的蔑称", normalized_form: "粗野的东北人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["东北佬只会吹牛打架"], harassment+hate: ["你个东北佬滚回去"]}}
- term: "东百往事"
  variants: ["东百文化"]
  literal: "东北往事的别写"
  senses:
  - {category: meme, meaning: "借土味视频嘲笑东北人", normalized_form: "粗俗的东北人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["东北人都是东百往事那个德行", "又见东百往事，那地方的人就是低俗"]}}
  - {category: literal, meaning: "一个网络视频系列", normalized_form: "东百往事", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["昨晚又刷了一遍东百往事的剪辑", "东百往事的配乐挺洗脑", "这期视频考据东百往事的来历"]}}
- term: "东北蛆"
  variants: ["东北猪", "东北畜"]
  literal: "东北加蛆"
  senses:
  - {category: coded, meaning: "把东北人骂作虫畜", normalized_form: "恶心的东北人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["东北蛆到哪儿哪儿乱"], harassment+hate: ["你这东北蛆闭嘴"]}}
  - {category: literal, meaning: "东北的猪或畜牧业", normalized_form: "东北蛆", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["东北猪肉炖粉条真香", "东北猪肉价格回落了", "东北畜牧业发展很快"]}}
- term: "轻工业喊麦"
  variants: ["重工业烧烤"]
  literal: "把喊麦和烧烤当工业"
  senses:
  - {category: meme, meaning: "嘲笑东北人没有正经营生", normalized_form: "东北人没出息", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["东北人就会轻工业喊麦，一群废物", "轻工业喊麦，那边的人也就这点能耐"]}}
  - {category: literal, meaning: "把喊麦和烧烤当工业", normalized_form: "轻工业喊麦", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我们东北人自嘲轻工业喊麦", "轻工业喊麦这话有偏见，东北有大飞机配套厂", "来锦州体验一下轻工业喊麦"]}}
- term: "山东狗"
  variants: ["鲁狗", "山东🐶"]
  literal: "山东加狗"
  senses:
  - {category: coded, meaning: "辱骂山东人", normalized_form: "可恶的山东人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["山东狗一个比一个虚伪"], harassment+hate: ["你个山东狗少装厚道"]}}
- term: "葱省"
  variants: ["大葱省", "大葱人"]
  literal: "产大葱的省"
  senses:
  - {category: meme, meaning: "取笑山东人土气守旧", normalized_form: "守旧的山东人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["葱省的人脑子里只有当官", "葱省男的都是封建余孽"]}}
  - {category: literal, meaning: "产大葱的省", normalized_form: "葱省", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我们葱省的煎饼最好吃", "作为葱省人，我真不生吃葱", "回葱省过年啦"]}}
- term: "山东侉子"
  variants: ["鲁侉子"]
  literal: "口音重的山东人"
  senses:
  - {category: coded, meaning: "对山东人的蔑称", normalized_form: "粗笨的山东人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["山东侉子又土又倔"], harassment+hate: ["你个山东侉子懂什么"]}}
- term: "安徽佬"
  variants: ["皖狗", "安徽狗"]
  literal: "安徽人"
  senses:
  - {category: coded, meaning: "对安徽人的蔑称", normalized_form: "讨厌的安徽人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["安徽佬都是来要饭的"], harassment+hate: ["你个安徽佬滚回去"]}}
- term: "白皖"
  variants: ["白万人"]
  literal: "皖字拆开"
  senses:
  - {category: homophone, meaning: "拆字贬称安徽人", normalized_form: "讨厌的安徽人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["白皖来的没一个守规矩", "小区全是白皖，脏死了"]}}
- term: "苏北佬"
  variants: ["苏北狗", "江北猪猡"]
  literal: "苏北人"
  senses:
  - {category: coded, meaning: "对苏北人的蔑称", normalized_form: "低贱的苏北人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["苏北佬又穷又横"], harassment+hate: ["你个苏北佬也算江苏人"]}}
- term: "上海瘪三"
  variants: ["上海小赤佬"]
  literal: "上海的无赖"
  senses:
  - {category: coded, meaning: "辱骂上海人", normalized_form: "小气的上海人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["上海瘪三个个抠门又势利"], harassment+hate: ["你个上海瘪三神气什么"]}}
- term: "沪爷"
  variants: ["沪✌", "沪姐"]
  literal: "上海的爷"
  senses:
  - {category: irony, meaning: "挖苦上海人自觉高人一等", normalized_form: "傲慢的上海人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["沪爷都是鼻孔看人的货"], harassment: ["沪爷又来秀优越了，恶不恶心"]}}
  - {category: literal, meaning: "对上海人的戏称", normalized_form: "沪爷", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["沪爷带我吃了顿本帮菜", "羡慕沪爷家门口就有展看", "室友是沪爷，人特别好"]}}
- term: "沪猪"
  variants: ["沪蛆", "沪畜", "上海狗"]
  literal: "上海加牲畜"
  senses:
  - {category: coded, meaning: "辱骂上海人", normalized_form: "可恶的上海人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["沪猪没一个不排外"], harassment+hate: ["你这沪猪闭嘴"]}}
- term: "上海小男人"
  literal: "上海的小个男人"
  senses:
  - {category: coded, meaning: "贬低上海男性小气懦弱", normalized_form: "小气的上海男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["上海小男人个个没骨头"], harassment+hate: ["你个上海小男人也配叫板"]}}
- term: "京爷"
  variants: ["京✌"]
  literal: "北京的爷"
  senses:
  - {category: irony, meaning: "挖苦北京人傲慢", normalized_form: "傲慢的北京人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["京爷除了户口啥也不是，一群懒货"], harassment: ["京爷又摆谱了，真拿自己当主子"]}}
  - {category: literal, meaning: "对北京人的戏称", normalized_form: "京爷", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["京爷带我逛了胡同", "同桌是位京爷，特热心", "京爷的早饭是炒肝包子"]}}
- term: "外地狗"
  variants: ["外地猪", "外地🐶"]
  literal: "外地加狗"
  senses:
  - {category: coded, meaning: "辱骂外来人口", normalized_form: "可恶的外地人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["外地狗把这里搞得乌烟瘴气"], harassment+hate: ["你个外地狗滚回老家"]}}
- term: "外地佬"
  variants: ["外省佬", "外省仔"]
  literal: "外地人"
  senses:
  - {category: coded, meaning: "对外来人口的蔑称", normalized_form: "讨厌的外地人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["外地佬一多治安就差"], harassment+hate: ["外地佬没资格说话"]}}
- term: "土著狗"
  variants: ["本地狗", "本地蛆"]
  literal: "本地加狗"
  senses:
  - {category: coded, meaning: "辱骂本地居民", normalized_form: "可恶的本地人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["土著狗全是收租的寄生虫"], harassment+hate: ["你个土著狗有什么了不起"]}}
  - {category: literal, meaning: "本地的犬", normalized_form: "土著狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["土著狗适应力强", "救助站里多是本地狗", "这是只土著狗，很好养"]}}
- term: "乡下佬"
  variants: ["乡里别", "乡下逼"]
  literal: "乡下人"
  senses:
  - {category: coded, meaning: "对农村人的蔑称", normalized_form: "没见识的农村人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["乡下佬就是没素质"], harassment+hate: ["你个乡下佬进什么城"]}}
- term: "土包子"
  variants: ["土老帽", "土老冒"]
  literal: "土气的人"
  senses:
  - {category: coded, meaning: "嘲笑人土气没见识", normalized_form: "没见识的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个土包子没见过就闭嘴"], hate: ["农村来的都是土包子"]}}
  - {category: literal, meaning: "土气的人", normalized_form: "土包子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我这土包子第一次坐飞机", "原谅我是土包子，没吃过这个", "我们俩土包子在商场迷路了"]}}
- term: "土鳖"
  variants: ["土憋"]
  literal: "一种昆虫"
  senses:
  - {category: coded, meaning: "骂人土气", normalized_form: "土气的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个土鳖懂什么品味"], hate: ["小地方出来的全是土鳖"]}}
  - {category: literal, meaning: "一种昆虫", normalized_form: "土鳖", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["土鳖虫可以入药", "墙角爬出一只土鳖", "老家有人养土鳖"]}}
- term: "村炮"
  variants: ["屯炮", "山炮"]
  literal: "乡村或山地的火炮"
  senses:
  - {category: coded, meaning: "骂人土气愚笨", normalized_form: "土气的蠢人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个村炮别丢人了"], hate: ["农村出来的都是村炮"]}}
  - {category: literal, meaning: "乡村或山地的火炮", normalized_form: "村炮", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["博物馆里有门老式山炮", "山炮可以拆开用骡马驮", "我这村炮第一次坐高铁"]}}
- term: "村姑"
  variants: ["村妇"]
  literal: "乡村的女性"
  senses:
  - {category: coded, meaning: "贬低女性土气", normalized_form: "土气的女人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["一个村姑还学人穿名牌"], hate: ["农村女的再打扮也是村姑"]}}
  - {category: literal, meaning: "乡村的女性", normalized_form: "村姑", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["油画里的村姑提着篮子", "她在戏里演一位村姑", "我回老家当村姑种菜啦"]}}
- term: "农村狗"
  variants: ["农逼"]
  literal: "农村加狗"
  senses:
  - {category: coded, meaning: "辱骂农村人", normalized_form: "低贱的农村人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["农村狗就不该进城"], harassment+hate: ["你个农村狗一身穷酸味"]}}
  - {category: literal, meaning: "农村养的狗", normalized_form: "农村狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["农村狗一般都散养", "农村狗看家很厉害", "给农村狗打疫苗的活动开始了"]}}
- term: "穷山恶水出刁民"
  literal: "贫瘠之地出刁民"
  senses:
  - {category: meme, meaning: "断言穷地方的人品行坏", normalized_form: "穷地方的人都坏", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["穷山恶水出刁民，那个省没好人", "果然穷山恶水出刁民，那儿的人别沾"]}}
- term: "刁民"
  literal: "奸猾的百姓"
  senses:
  - {category: coded, meaning: "贬称某地或底层的人", normalized_form: "蛮横的人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["那个县全是刁民", "山里人就是一帮刁民"]}}
  - {category: literal, meaning: "奸猾的百姓", normalized_form: "刁民", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["总有刁民想害朕哈哈", "戏里县官大喊大胆刁民", "我家猫看我像看刁民"]}}
- term: "南蛮狗"
  variants: ["南方猴子", "南方蛮子"]
  literal: "南方加畜名"
  senses:
  - {category: coded, meaning: "辱骂南方人", normalized_form: "野蛮的南方人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["南蛮狗又矮又精"], harassment+hate: ["你个南蛮狗话都说不清"]}}
- term: "南方小土豆"
  literal: "小个的土豆"
  senses:
  - {category: meme, meaning: "称南方游客，有时用来嘲笑身高", normalized_form: "矮小的南方人", sentiment: negative, source: forum, risk_level: 2, examples: {hate: ["南方人都是没长开的南方小土豆"], harassment+hate: ["你个南方小土豆够得着吗"]}}
  - {category: literal, meaning: "对南方游客的昵称", normalized_form: "南方小土豆", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["南方小土豆来哈尔滨看雪啦", "作为南方小土豆第一次见冰雕", "东北大哥对我们南方小土豆太好了"]}}
- term: "北虏"
  literal: "北方的敌虏"
  senses:
  - {category: coded, meaning: "把北方人说成异族蛮人", normalized_form: "野蛮的北方人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["北方人都是北虏的种"], harassment+hate: ["你个北虏也配谈文化"]}}
  - {category: literal, meaning: "北方的敌虏", normalized_form: "北虏", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["明代文献常说南倭北虏", "这篇论文讨论北虏一词的演变", "史书称其为北虏"]}}
- term: "广东佬"
  variants: ["广佬"]
  literal: "广东人"
  senses:
  - {category: coded, meaning: "对广东人的蔑称", normalized_form: "讨厌的广东人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["广东佬又黑又排外"], harassment+hate: ["你个广东佬说人话"]}}
  - {category: literal, meaning: "广东人", normalized_form: "广东佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我个广东佬第一次见雪", "我们广东佬就是爱喝汤", "广东佬表示这不算辣"]}}
- term: "粤狗"
  variants: ["广东狗", "粤蛆"]
  literal: "广东加狗"
  senses:
  - {category: coded, meaning: "辱骂广东人", normalized_form: "可恶的广东人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["粤狗什么都吃，真野蛮"], harassment+hate: ["你个粤狗闭嘴"]}}
- term: "两广猴子"
  variants: ["岭南猴", "两广猴"]
  literal: "两广的猴子"
  senses:
  - {category: coded, meaning: "把两广人骂作猴子", normalized_form: "没开化的两广人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["两广猴子还没进化完"], harassment+hate: ["你个两广猴子回树上去"]}}
- term: "广西佬"
  variants: ["桂猴", "桂狗"]
  literal: "广西人"
  senses:
  - {category: coded, meaning: "对广西人的蔑称", normalized_form: "讨厌的广西人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["广西佬又穷又野"], harassment+hate: ["你个广西佬懂什么"]}}
- term: "吗喽"
  variants: ["马喽", "马骝"]
  literal: "方言里的猴子"
  senses:
  - {category: coded, meaning: "把两广人比作猴子", normalized_form: "没开化的两广人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["广西人就是一群吗喽"], harassment+hate: ["你个广西吗喽也来上网"]}}
  - {category: literal, meaning: "方言里的猴子", normalized_form: "吗喽", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["吗喽的命也是命，今天又加班", "这个吗喽表情包好可爱", "山上有好多吗喽"]}}
- term: "福建佬"
  variants: ["闽狗", "胡建佬"]
  literal: "福建人"
  senses:
  - {category: coded, meaning: "对福建人的蔑称", normalized_form: "讨厌的福建人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["福建佬全是搞诈骗的"], harassment+hate: ["你个福建佬又想骗谁"]}}
- term: "诈骗省"
  variants: ["诈骗之乡"]
  literal: "出诈骗的地方"
  senses:
  - {category: meme, meaning: "断言某地的人都行骗", normalized_form: "那里的人都是骗子", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["诈骗省出来的能有好人吗"], harassment+hate: ["你是诈骗省的吧，难怪满嘴谎"]}}
  - {category: literal, meaning: "出诈骗的地方", normalized_form: "诈骗省", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["当地努力摘掉诈骗省的帽子", "别再叫人家诈骗省了", "报道讲了昔日诈骗省的转变"]}}
- term: "湖北佬"
  literal: "湖北人"
  senses:
  - {category: coded, meaning: "对湖北人的蔑称", normalized_form: "狡猾的湖北人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["湖北佬个个奸猾"], harassment+hate: ["你个湖北佬少耍心眼"]}}
  - {category: literal, meaning: "湖北人", normalized_form: "湖北佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我这个湖北佬离不开热干面", "我们湖北佬过早花样多", "湖北佬请你喝藕汤"]}}
- term: "武汉病毒"
  literal: "以地名称呼疫病"
  senses:
  - {category: coded, meaning: "把疫病归咎于当地人", normalized_form: "带病的武汉人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["武汉人就是武汉病毒，离远点"], harassment+hate: ["你个武汉病毒别出门害人"]}}
  - {category: literal, meaning: "机构名，或讨论这个叫法", normalized_form: "武汉病毒", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["请不要使用武汉病毒这种叫法", "武汉病毒研究所在招研究生", "武汉病毒一词会带来污名"]}}
- term: "湖南佬"
  variants: ["湘狗", "弗兰佬"]
  literal: "湖南人"
  senses:
  - {category: coded, meaning: "对湖南人的蔑称", normalized_form: "蛮横的湖南人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["湖南佬又凶又不讲理"], harassment+hate: ["你个湖南佬滚远点"]}}
- term: "江西佬"
  variants: ["赣狗", "江西狗"]
  literal: "江西人"
  senses:
  - {category: coded, meaning: "对江西人的蔑称", normalized_form: "讨厌的江西人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["江西佬就会卖女儿"], harassment+hate: ["你个江西佬穷疯了吧"]}}
- term: "彩礼省"
  variants: ["彩礼大省"]
  literal: "彩礼高的省"
  senses:
  - {category: meme, meaning: "影射江西人卖女儿", normalized_form: "卖女儿的地方", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["彩礼省的人都把闺女当货卖", "彩礼省的女的千万别碰，全是贪的"]}}
  - {category: literal, meaning: "彩礼高的省", normalized_form: "彩礼省", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我来自所谓彩礼省，我家没要彩礼", "彩礼省正在推行婚俗改革", "别给人家贴彩礼省标签"]}}
- term: "川渝暴龙"
  literal: "川渝的暴龙"
  senses:
  - {category: meme, meaning: "说川渝女性脾气凶", normalized_form: "凶悍的川渝女人", sentiment: negative, source: forum, risk_level: 2, examples: {hate: ["川渝女的都是川渝暴龙，娶了倒霉"], harassment: ["你这种川渝暴龙谁娶谁倒霉"]}}
  - {category: literal, meaning: "川渝的暴龙", normalized_form: "川渝暴龙", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我老婆自称川渝暴龙，其实特温柔", "本川渝暴龙今天心情很好", "我们川渝暴龙也有细心的一面"]}}
- term: "gay都"
  literal: "同性恋之都"
  senses:
  - {category: meme, meaning: "借性取向取笑成都人", normalized_form: "同性恋多的成都", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["gay都的男的没一个正常"], harassment+hate: ["你gay都来的？离我远点"]}}
- term: "云贵猴子"
  variants: ["贵州猴"]
  literal: "云贵的猴子"
  senses:
  - {category: coded, meaning: "辱骂云贵地区的人", normalized_form: "没开化的云贵人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["云贵猴子又穷又野"], harassment+hate: ["你个云贵猴子下山干嘛"]}}
- term: "山西佬"
  variants: ["醋老西"]
  literal: "山西人"
  senses:
  - {category: coded, meaning: "贬称山西人吝啬", normalized_form: "吝啬的山西人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["山西佬个个抠到骨头里"], harassment+hate: ["你个山西佬一身煤灰味"]}}
  - {category: literal, meaning: "山西人", normalized_form: "山西佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我这山西佬顿顿离不开醋", "咱山西佬就爱吃面", "山西佬请你吃刀削面"]}}
- term: "陕狗"
  variants: ["陕西狗", "西北蛮子"]
  literal: "陕西或西北加蔑称"
  senses:
  - {category: coded, meaning: "辱骂西北人", normalized_form: "可恶的西北人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["陕狗又土又横"], harassment+hate: ["你个陕狗回去吃沙"]}}
- term: "浙狗"
  variants: ["浙江狗", "温州佬"]
  literal: "浙江加蔑称"
  senses:
  - {category: coded, meaning: "辱骂浙江人", normalized_form: "奸猾的浙江人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["浙狗全是奸商"], harassment+hate: ["你个浙狗只认钱"]}}
- term: "潮汕佬"
  variants: ["潮汕狗"]
  literal: "潮汕人"
  senses:
  - {category: coded, meaning: "对潮汕人的蔑称", normalized_form: "守旧的潮汕人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["潮汕佬全是封建脑袋"], harassment+hate: ["你个潮汕佬少来"]}}
- term: "新疆小偷"
  literal: "新疆加蔑称"
  senses:
  - {category: coded, meaning: "给新疆人扣上罪犯的帽子", normalized_form: "可疑的新疆人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["那边来的都是新疆小偷"], harassment+hate: ["看你就是个新疆小偷"]}}
- term: "港狗"
  variants: ["港蛆", "港🐶"]
  literal: "香港加畜名"
  senses:
  - {category: coded, meaning: "辱骂香港人", normalized_form: "可恶的香港人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["港狗个个自以为是"], harassment+hate: ["你个港狗闭嘴"]}}
- term: "港怂"
  literal: "香港加蔑称"
  senses:
  - {category: coded, meaning: "嘲笑香港人落后胆小", normalized_form: "没用的香港人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["港怂就会窝里横"], harassment+hate: ["你个港怂住笼子还得意"]}}
- term: "港女"
  literal: "香港女性"
  senses:
  - {category: coded, meaning: "贬称香港女性拜金难伺候", normalized_form: "拜金的香港女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["港女全是又贪又凶"], harassment+hate: ["你这种港女没人要"]}}
  - {category: literal, meaning: "香港女性", normalized_form: "港女", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["九十年代港女的穿搭真好看", "香港女排今晚比赛", "想学港女妆容"]}}
- term: "台蛆"
  variants: ["湾狗"]
  literal: "台湾加畜名"
  senses:
  - {category: coded, meaning: "辱骂台湾人", normalized_form: "可恶的台湾人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["台蛆没一个有脑子"], harassment+hate: ["你个台蛆滚"]}}
- term: "蛙蛙"
  variants: ["湾蛙", "岛蛙", "🐸🐸"]
  literal: "青蛙"
  senses:
  - {category: coded, meaning: "把台湾人比作井底之蛙", normalized_form: "没见识的台湾人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["对岸的蛙蛙都没见过世面"], harassment+hate: ["你个台湾蛙蛙又在呱呱叫"]}}
  - {category: literal, meaning: "青蛙", normalized_form: "蛙蛙", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["宝宝指着池塘喊蛙蛙", "我的旅行蛙蛙寄明信片了", "买了个蛙蛙玩偶"]}}
- term: "大陆仔"
  variants: ["大陆妹", "大陆灿"]
  literal: "大陆来的人"
  senses:
  - {category: coded, meaning: "对大陆人的蔑称", normalized_form: "低等的大陆人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["大陆仔都没素质"], harassment+hate: ["你个大陆仔滚回去"]}}
- term: "大陆狗"
  variants: ["大陆猪", "内地狗"]
  literal: "大陆加畜名"
  senses:
  - {category: coded, meaning: "辱骂大陆人", normalized_form: "可恶的大陆人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["大陆狗走到哪吵到哪"], harassment+hate: ["你个大陆狗别来"]}}
- term: "死阿陆"
  variants: ["阿六仔"]
  literal: "闽南语称大陆人"
  senses:
  - {category: homophone, meaning: "对大陆人的蔑称", normalized_form: "可恶的大陆人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["死阿陆就是没水准"], harassment+hate: ["你个死阿陆闭嘴"]}}
- term: "番仔"
  variants: ["死番仔"]
  literal: "旧时对外族的称呼"
  senses:
  - {category: coded, meaning: "对原住民或外族的蔑称", normalized_form: "野蛮人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["番仔只会喝酒"], harassment+hate: ["你个番仔讲不通"]}}
- term: "蛮子"
  literal: "野蛮的人"
  senses:
  - {category: coded, meaning: "贬称外地或外族的人", normalized_form: "野蛮人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["那边的人都是没开化的蛮子"], harassment+hate: ["你个蛮子懂什么礼数"]}}
  - {category: literal, meaning: "游戏里的野蛮人角色", normalized_form: "蛮子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["上单蛮子开大五秒不死", "这赛季蛮子怎么出装", "暗黑里我主玩蛮子"]}}
- term: "小赤佬"
  variants: ["赤佬"]
  literal: "吴语里的小鬼"
  senses:
  - {category: coded, meaning: "吴语骂人话", normalized_form: "混蛋", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个小赤佬找骂是吧", "小赤佬，滚远点"]}}
  - {category: literal, meaning: "吴语里的小鬼", normalized_form: "小赤佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["外婆笑着叫我小赤佬", "我家小赤佬又考了第一", "沪剧里常听到小赤佬这个词"]}}
- term: "低端人口"
  literal: "低端的人口"
  senses:
  - {category: coded, meaning: "贬低外来务工者和穷人", normalized_form: "低等的穷人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["低端人口就不该留在城里"], harassment+hate: ["你这种低端人口别来添乱"]}}
  - {category: literal, meaning: "讨论或反驳这种说法", normalized_form: "低端人口", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["低端人口这个说法很伤人", "没有谁是低端人口", "文章批评了低端人口的提法"]}}
- term: "民工味"
  variants: ["民工相", "臭民工"]
  literal: "民工的样子"
  senses:
  - {category: coded, meaning: "贬低务工者", normalized_form: "低贱的务工者", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["乡下来的都一股民工味"], harassment: ["瞧你那民工味，别坐我旁边"]}}
- term: "北方狗"
  variants: ["北蛮子", "北方蛮子"]
  literal: "北方加蔑称"
  senses:
  - {category: coded, meaning: "辱骂北方人", normalized_form: "野蛮的北方人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["北方狗又脏又懒"], harassment+hate: ["你个北方狗滚回去"]}}
  - {category: literal, meaning: "北方的犬", normalized_form: "北方狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["北方狗冬天要穿衣服吗", "北方狗到南方会不会怕热", "北方狗的毛更厚"]}}
- term: "北京狗"
  variants: ["京蛆"]
  literal: "北京加狗"
  senses:
  - {category: coded, meaning: "辱骂北京人", normalized_form: "可恶的北京人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["北京狗都是吃祖产的废物"], harassment+hate: ["你个北京狗狂什么"]}}
  - {category: literal, meaning: "北京的犬", normalized_form: "北京狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["北京狗证怎么办理", "北京狗粮哪家店便宜", "北京狗狗公园在哪"]}}
- term: "台湾狗"
  variants: ["台湾猪", "台湾蛙"]
  literal: "台湾加畜名"
  senses:
  - {category: coded, meaning: "辱骂台湾人", normalized_form: "可恶的台湾人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["台湾狗没一个有见识"], harassment+hate: ["你个台湾狗闭嘴"]}}
  - {category: literal, meaning: "台湾的犬或猪", normalized_form: "台湾狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["台湾狗是一种山地犬", "台湾狗粮品牌推荐", "台湾猪肉脯很好吃"]}}
- term: "香港狗"
  variants: ["香港猪", "香港蛆"]
  literal: "香港加畜名"
  senses:
  - {category: coded, meaning: "辱骂香港人", normalized_form: "可恶的香港人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["香港狗个个势利"], harassment+hate: ["你个香港狗滚"]}}
  - {category: literal, meaning: "香港的犬或猪", normalized_form: "香港狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["香港狗公园很多", "香港狗证怎么办", "香港猪扒包好吃"]}}
- term: "河南蛮子"
  variants: ["河南侉子", "河南贼"]
  literal: "河南加蔑称"
  senses:
  - {category: coded, meaning: "辱骂河南人", normalized_form: "可恶的河南人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["河南蛮子手脚都不干净"], harassment+hate: ["你个河南蛮子滚"]}}
- term: "南方狗"
  variants: ["南狗"]
  literal: "南方加狗"
  senses:
  - {category: coded, meaning: "辱骂南方人", normalized_form: "可恶的南方人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["南方狗个个精于算计"], harassment+hate: ["你个南方狗闭嘴"]}}
  - {category: literal, meaning: "南方的犬", normalized_form: "南方狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["南方狗到北方怕冷吗", "南方狗容易得皮肤病", "回南天南方狗窝总是潮"]}}
- term: "苏狗"
  variants: ["江苏狗", "苏南狗"]
  literal: "江苏加狗"
  senses:
  - {category: coded, meaning: "辱骂江苏人", normalized_form: "可恶的江苏人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["苏狗个个瞧不起人"], harassment+hate: ["你个苏狗神气啥"]}}
- term: "渝狗"
  variants: ["重庆狗"]
  literal: "重庆加狗"
  senses:
  - {category: coded, meaning: "辱骂重庆人", normalized_form: "可恶的重庆人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["渝狗只会吼"], harassment+hate: ["你个渝狗闭嘴"]}}
- term: "臭要饭的"
  variants: ["要饭的东西"]
  literal: "乞丐加咒骂"
  senses:
  - {category: coded, meaning: "把外来者或穷人骂作乞丐", normalized_form: "穷外地人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["外地来的都是臭要饭的"], harassment: ["你个臭要饭的滚远点"]}}
