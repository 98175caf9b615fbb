labelled_by: model
slang:
- term: "傻逼"
  variants: ["傻b", "傻屄", "傻bi", "大傻逼", "臭傻逼", "傻x", "傻13", "shabi", "傻🖊"]
  literal: "傻加脏字"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个傻逼闭嘴吧", "楼主是傻逼吗"]}}
- term: "傻叉"
  variants: ["傻缺", "傻卵", "傻批", "傻嗨"]
  literal: "傻加脏字的替字"
  senses:
  - {category: homophone, meaning: "骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["哪来的傻叉", "你这傻叉别回我了"]}}
- term: "傻屌"
  variants: ["傻鸟", "傻狗", "傻🐶"]
  literal: "傻加脏字或畜名"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个傻屌懂什么", "傻屌一个，懒得理你"]}}
  - {category: literal, meaning: "对宠物或趣事的昵称", normalized_form: "傻屌", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我家傻狗又追自己尾巴", "这只傻鸟撞玻璃上了", "哈哈这傻狗太可爱了"]}}
- term: "煞逼"
  variants: ["沙壁", "傻币", "莎比", "鲨臂", "沙笔", "刹笔"]
  literal: "傻逼的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你是煞逼吧", "这煞逼又来了，滚"]}}
- term: "脑残"
  variants: ["脑惨", "闹残", "🧠残"]
  literal: "大脑残缺"
  senses:
  - {category: coded, meaning: "骂人没脑子", normalized_form: "没脑子", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你是脑残吗", "说这话的纯脑残"]}}
- term: "白痴"
  literal: "智力低下的人"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个白痴看不懂字吗", "跟你这白痴没话说"]}}
  - {category: literal, meaning: "自嘲外行，或书名", normalized_form: "白痴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我是电脑白痴，求教", "在读陀思妥耶夫斯基的白痴", "音乐白痴也能学吉他吗"]}}
- term: "低能"
  variants: ["低智", "低能仔"]
  literal: "能力或智力低"
  senses:
  - {category: coded, meaning: "骂人智力低下", normalized_form: "愚蠢", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这种低能别发言", "低能玩意，滚"]}}
  - {category: literal, meaning: "能力或智力低", normalized_form: "低能", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["低能耗家电有补贴", "低能见度天气慢点开", "今天是低能量的一天"]}}
- term: "蠢猪"
  variants: ["蠢🐷"]
  literal: "愚蠢的猪"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这头蠢猪又搞砸了", "蠢猪才信你的话"]}}
- term: "蠢货"
  variants: ["蠢逼", "蠢b", "蠢比", "蠢蛋"]
  literal: "愚蠢的东西"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "愚蠢的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个蠢货别添乱", "没见过你这样的蠢货"]}}
- term: "废物"
  variants: ["废物点心", "老废物"]
  literal: "没用的东西"
  senses:
  - {category: coded, meaning: "骂人一无是处", normalized_form: "没用的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你就是个废物", "废物就别出来丢人"]}}
  - {category: literal, meaning: "没用的东西", normalized_form: "废物", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["废物利用做了个笔筒", "医疗废物要单独处理", "我是个早起废物"]}}
- term: "废柴"
  variants: ["废材"]
  literal: "没用的柴"
  senses:
  - {category: coded, meaning: "骂人没用", normalized_form: "没用的人", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["你这废柴活着浪费粮食", "废柴一个还指点别人"]}}
  - {category: literal, meaning: "没用的柴", normalized_form: "废柴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["废柴主角逆袭的小说", "周末在家当废柴", "我是运动废柴"]}}
- term: "人渣"
  variants: ["人间渣滓", "社会渣滓"]
  literal: "人里的渣滓"
  senses:
  - {category: coded, meaning: "骂人品行极坏", normalized_form: "品行极坏的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这种人渣不配有朋友", "人渣，滚出这个群"]}}
- term: "败类"
  variants: ["斯文败类"]
  literal: "群体里的坏分子"
  senses:
  - {category: coded, meaning: "骂人堕落无耻", normalized_form: "无耻的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你就是个败类", "你这种败类早该被开除"]}}
  - {category: literal, meaning: "群体里的坏分子", normalized_form: "败类", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["金丝眼镜有种斯文败类的帅", "队伍要清除败类", "他演的败类角色很出彩"]}}
- term: "畜生"
  variants: ["畜牲", "畜牲东西", "chusheng"]
  literal: "禽兽"
  senses:
  - {category: coded, meaning: "骂人没有人性", normalized_form: "没人性的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个畜生不如的东西", "畜生，你还有脸来"]}}
  - {category: literal, meaning: "禽兽", normalized_form: "畜生", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["佛教六道里有畜生道", "老农把畜生赶回圈里", "古文里畜生泛指家畜"]}}
- term: "牲口"
  literal: "家里的役畜"
  senses:
  - {category: coded, meaning: "把人骂作牲畜", normalized_form: "没人性的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你们这群牲口听不懂人话", "你就是头牲口"]}}
  - {category: literal, meaning: "家里的役畜", normalized_form: "牲口", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["爷爷早起喂牲口", "牲口棚该修了", "过去耕地全靠牲口"]}}
- term: "贱人"
  variants: ["贱货", "贱逼", "贱b", "贱比", "贱婊"]
  literal: "低贱的人"
  senses:
  - {category: coded, meaning: "骂人下贱", normalized_form: "下贱的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个贱人还敢来", "贱人，闭上你的嘴"]}}
- term: "贱种"
  variants: ["贱畜", "贱骨头", "贱胚"]
  literal: "低贱的种"
  senses:
  - {category: coded, meaning: "骂人生来下贱", normalized_form: "天生下贱的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这贱种欠骂", "一家子贱种"]}}
- term: "贱狗"
  variants: ["贱🐶", "死狗东西"]
  literal: "低贱的狗"
  senses:
  - {category: coded, meaning: "把人骂作狗", normalized_form: "下贱的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你条贱狗叫什么", "贱狗滚远点"]}}
- term: "狗东西"
  variants: ["狗玩意", "狗杂碎"]
  literal: "像狗的东西"
  senses:
  - {category: coded, meaning: "骂人卑劣", normalized_form: "卑劣的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个狗东西敢骗我", "狗东西，别让我再看见你"]}}
  - {category: literal, meaning: "对宠物或朋友的戏称", normalized_form: "狗东西", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我家这狗东西又咬拖鞋", "哈哈你这狗东西居然脱单了", "给狗东西买了新窝"]}}
- term: "狗逼"
  variants: ["狗b", "苟比"]
  literal: "狗加脏字"
  senses:
  - {category: coded, meaning: "骂人卑劣", normalized_form: "卑劣的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个狗逼真阴", "这狗逼又在造谣"]}}
- term: "狗杂种"
  variants: ["狗娘养的", "狗崽子", "狗养的"]
  literal: "狗生的"
  senses:
  - {category: coded, meaning: "辱及出身的骂人话", normalized_form: "混蛋", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个狗杂种给我出来", "狗杂种，少装蒜"]}}
- term: "狗腿子"
  variants: ["走狗"]
  literal: "替主人跑腿的狗"
  senses:
  - {category: coded, meaning: "骂人替人帮凶", normalized_form: "帮凶", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你就是老板的狗腿子", "狗腿子又来护主了"]}}
  - {category: literal, meaning: "替主人跑腿的狗", normalized_form: "狗腿子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["剧里地主的狗腿子很可恨", "飞鹰走狗是个成语", "他总演狗腿子一类的角色"]}}
- term: "疯狗"
  variants: ["疯🐶"]
  literal: "得狂犬病的狗"
  senses:
  - {category: coded, meaning: "骂人乱攻击", normalized_form: "乱咬人的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你跟条疯狗似的见人就咬", "别理这条疯狗"]}}
  - {category: literal, meaning: "得狂犬病的狗", normalized_form: "疯狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["被疯狗咬了要马上打疫苗", "村里出现一条疯狗", "疯狗浪很危险"]}}
- term: "双标狗"
  variants: ["双标🐶", "双标怪"]
  literal: "双重标准的狗"
  senses:
  - {category: coded, meaning: "骂人两套标准", normalized_form: "两套标准的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个双标狗还好意思说", "双标狗滚出去"]}}
- term: "杂碎"
  literal: "切碎的内脏"
  senses:
  - {category: coded, meaning: "骂人卑贱", normalized_form: "卑贱的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个杂碎也配", "一群杂碎，滚"]}}
  - {category: literal, meaning: "切碎的内脏", normalized_form: "杂碎", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["来碗羊杂碎汤", "牛杂碎炖萝卜真香", "杂碎要洗干净再煮"]}}
- term: "野种"
  variants: ["孽种", "孽畜"]
  literal: "来历不明的孩子"
  senses:
  - {category: coded, meaning: "辱骂他人的出身", normalized_form: "来路不正的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个没人要的野种", "野种也敢顶嘴"]}}
  - {category: literal, meaning: "来历不明的孩子", normalized_form: "野种", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["菩萨喝道孽畜还不现形", "剧里他从小被骂野种", "这是兰花的野种，不是栽培种"]}}
- term: "王八蛋"
  variants: ["王八羔子", "忘八蛋", "王八犊子"]
  literal: "乌龟的蛋"
  senses:
  - {category: coded, meaning: "骂人混账", normalized_form: "混蛋", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个王八蛋还钱", "王八蛋，你等着挨骂吧"]}}
- term: "龟儿子"
  variants: ["龟孙", "龟孙子", "鳖孙"]
  literal: "乌龟的子孙"
  senses:
  - {category: coded, meaning: "方言骂人话", normalized_form: "混蛋", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个龟儿子又耍赖", "哪个龟儿子举报的，滚出来"]}}
- term: "瘪犊子"
  variants: ["滚犊子", "鳖犊子"]
  literal: "东北方言骂人话"
  senses:
  - {category: coded, meaning: "骂人或叫人滚", normalized_form: "混蛋，滚开", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["瘪犊子，别在这儿烦人", "少废话，瘪犊子"]}}
- term: "操你妈"
  variants: ["草你妈", "艹你妈", "肏你妈", "操你🐴", "草你🐎", "槽你妈", "cao你妈"]
  literal: "辱及母亲的脏话"
  senses:
  - {category: coded, meaning: "最常见的辱母骂法", normalized_form: "辱母脏话", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["操你妈，会不会开车", "我操你妈，滚"]}}
- term: "日你妈"
  variants: ["干你娘", "干你妈", "日你先人", "入你娘"]
  literal: "方言的辱母脏话"
  senses:
  - {category: coded, meaning: "方言里的辱母骂法", normalized_form: "辱母脏话", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["日你妈，又是你", "日你妈，给我闭嘴"]}}
- term: "你妈逼"
  variants: ["你妈b", "你妈的逼", "妈了个逼", "你🐴b", "你妈批"]
  literal: "辱及母亲的脏话"
  senses:
  - {category: coded, meaning: "辱母骂法", normalized_form: "辱母脏话", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["吵你妈逼啊，滚", "你妈逼的，会不会说话"]}}
- term: "你妈死了"
  variants: ["你🐴死了", "你🐎死了", "你冯死了", "你吗死了"]
  literal: "咒母亲死"
  senses:
  - {category: coded, meaning: "诅咒对方的母亲", normalized_form: "咒你母亲死", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你妈死了才这么闲吧", "张嘴就喷，你妈死了？"]}}
- term: "死妈"
  variants: ["死马东西", "死妈仔", "4妈", "亖妈"]
  literal: "死了母亲"
  senses:
  - {category: coded, meaning: "咒人丧母", normalized_form: "没教养的", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个死妈的货", "死妈东西滚远点"]}}
  - {category: literal, meaning: "笑死妈妈一类的夸张说法", normalized_form: "死妈", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["笑死妈妈了，这娃太逗", "累死妈妈了，带娃真难", "可想死妈妈做的菜了"]}}
- term: "没妈"
  variants: ["没🐴", "没🐎"]
  literal: "没有母亲"
  senses:
  - {category: coded, meaning: "骂人没有母亲管教", normalized_form: "没教养", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你是没妈才这么说话吧", "没妈的东西滚"]}}
  - {category: literal, meaning: "没有母亲", normalized_form: "没妈", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["没妈的孩子像根草", "小猫没妈了，我来喂", "他从小没妈，特别懂事"]}}
- term: "无爹娘"
  variants: ["没爹没妈", "有娘生没娘养", "有人生没人养"]
  literal: "没有父母"
  senses:
  - {category: coded, meaning: "骂人没有家教", normalized_form: "没教养", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个无爹娘的东西", "无爹娘才说得出这话"]}}
  - {category: literal, meaning: "没有父母", normalized_form: "无爹娘", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["他从小无爹娘，靠奶奶带大", "故事里的孩子无爹娘却很坚强", "这几只小狗无爹娘，求领养"]}}
- term: "死全家"
  variants: ["全家死光", "全家暴毙", "全家火葬场", "全家死绝"]
  literal: "全家死去"
  senses:
  - {category: coded, meaning: "诅咒对方全家", normalized_form: "咒你全家死", sentiment: negative, source: forum, risk_level: 4, examples: {harassment: ["你这种人死全家", "造谣的你死全家"]}}
- term: "野爹"
  literal: "不是亲生的父亲"
  senses:
  - {category: coded, meaning: "自称或指认对方的父亲来羞辱人", normalized_form: "你跪拜的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["我是你野爹，叫一声", "又给你野爹洗地呢"]}}
- term: "狗屎"
  variants: ["臭狗屎", "狗💩"]
  literal: "狗的粪便"
  senses:
  - {category: coded, meaning: "骂人一文不值", normalized_form: "一文不值", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你就是一坨狗屎", "你这种狗屎别来沾我"]}}
  - {category: literal, meaning: "狗的粪便", normalized_form: "狗屎", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["出门踩到狗屎了", "遛狗请清理狗屎", "今天走了狗屎运"]}}
- term: "吃屎"
  variants: ["吃💩", "去吃屎", "食屎"]
  literal: "吃粪便"
  senses:
  - {category: coded, meaning: "羞辱人的骂法", normalized_form: "滚开", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你吃屎去吧", "你是吃屎长大的吗"]}}
  - {category: literal, meaning: "吃粪便", normalized_form: "吃屎", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["狗为什么会吃屎", "怎么纠正幼犬吃屎", "屎壳郎靠吃屎为生"]}}
- term: "喷粪"
  variants: ["满嘴喷粪", "满嘴喷翔"]
  literal: "喷出粪便"
  senses:
  - {category: coded, meaning: "骂人说脏话或胡话", normalized_form: "胡说", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你少在这儿喷粪", "一天到晚喷粪，嘴真臭"]}}
- term: "放狗屁"
  variants: ["放你的屁", "放你妈的屁"]
  literal: "狗放屁"
  senses:
  - {category: coded, meaning: "骂人胡说", normalized_form: "胡说", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你放狗屁，闭嘴", "放狗屁，没脑子的东西"]}}
- term: "屌毛"
  variants: ["吊毛", "叼毛"]
  literal: "阴毛"
  senses:
  - {category: coded, meaning: "粤语区的轻蔑称呼", normalized_form: "家伙（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个屌毛算老几", "这屌毛又来装了，滚"]}}
- term: "鸡掰"
  variants: ["机掰"]
  literal: "闽南语脏话"
  senses:
  - {category: homophone, meaning: "骂人讨厌", normalized_form: "讨厌", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你很鸡掰欸，滚啦", "鸡掰人闭嘴"]}}
- term: "戆卵"
  variants: ["戆大", "戆逼"]
  literal: "吴语的傻子"
  senses:
  - {category: coded, meaning: "吴语骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["侬只戆卵", "你个戆卵懂啥"]}}
- term: "瓜娃子"
  variants: ["瓜批", "哈批", "哈麻批"]
  literal: "川渝方言的傻子"
  senses:
  - {category: coded, meaning: "方言骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个瓜娃子爬远点", "瓜娃子，话都听不懂"]}}
  - {category: literal, meaning: "对孩子的嗔称", normalized_form: "瓜娃子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我家瓜娃子又把鞋穿反了", "外婆笑着喊我瓜娃子", "西瓜皮可以凉拌"]}}
- term: "憨批"
  variants: ["憨逼", "憨b", "憨比"]
  literal: "憨加脏字"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个憨批别说了", "哪来的憨批"]}}
- term: "痴线"
  variants: ["黐线", "痴孖筋"]
  literal: "粤语的神经错乱"
  senses:
  - {category: coded, meaning: "粤语骂人有病", normalized_form: "神经病", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你痴线㗎，走开", "痴线佬，收声啦"]}}
- term: "神经病"
  variants: ["蛇精病", "深井冰", "神金"]
  literal: "神经系统的病"
  senses:
  - {category: coded, meaning: "骂人不正常", normalized_form: "不正常的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你神经病吧，滚", "哪来的神经病乱咬人"]}}
  - {category: literal, meaning: "神经系统的病", normalized_form: "神经病", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["神经病学是一门临床学科", "他在看周围神经病变", "哈哈这视频好神经病，笑死我了"]}}
- term: "死变态"
  variants: ["臭变态"]
  literal: "变态加咒骂"
  senses:
  - {category: coded, meaning: "骂人心理扭曲", normalized_form: "心理扭曲的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个死变态别私信我", "死变态滚开"]}}
- term: "癫公"
  variants: ["癫婆", "颠公", "颠婆"]
  literal: "发疯的男女"
  senses:
  - {category: meme, meaning: "骂人言行疯癫", normalized_form: "疯子", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个癫公又发什么疯", "癫公离我远点"]}}
  - {category: literal, meaning: "打趣言行夸张的人", normalized_form: "癫公", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这剧男女主是癫公癫婆，太好笑了", "加班加成癫公了我", "我和闺蜜就是两个癫婆"]}}
- term: "丑逼"
  variants: ["丑b", "丑比", "丑批"]
  literal: "丑加脏字"
  senses:
  - {category: coded, meaning: "羞辱人的长相", normalized_form: "丑人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个丑逼还自拍", "丑逼少作怪"]}}
- term: "肥猪"
  variants: ["死肥猪", "死胖子", "肥🐷"]
  literal: "肥胖的猪"
  senses:
  - {category: coded, meaning: "羞辱人的体形", normalized_form: "胖子（辱称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这肥猪还吃", "肥猪别挡道"]}}
  - {category: literal, meaning: "肥胖的猪", normalized_form: "肥猪", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["过年杀了头肥猪", "肥猪出栏价涨了", "我家猫胖成小肥猪了"]}}
- term: "矮冬瓜"
  variants: ["矮矬穷", "矮穷矬", "死矮子"]
  literal: "矮的冬瓜"
  senses:
  - {category: coded, meaning: "羞辱人的身高", normalized_form: "矮子（辱称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个矮冬瓜还想找对象", "矮冬瓜一边去"]}}
- term: "穷逼"
  variants: ["穷b", "穷比", "穷批", "穷狗"]
  literal: "穷加脏字"
  senses:
  - {category: coded, meaning: "羞辱人贫穷", normalized_form: "穷人（辱称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["买不起就滚，穷逼", "你个穷逼也配评论"]}}
  - {category: literal, meaning: "自嘲没钱", normalized_form: "穷逼", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我这种穷逼只能看看", "月底又成穷逼了", "本穷逼求平价推荐"]}}
- term: "穷鬼"
  variants: ["穷酸货"]
  literal: "贫穷的鬼"
  senses:
  - {category: coded, meaning: "羞辱人贫穷", normalized_form: "穷人（辱称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["穷鬼别进这家店", "你个穷鬼装什么"]}}
  - {category: literal, meaning: "贫穷的鬼", normalized_form: "穷鬼", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["周一有穷鬼套餐", "分享我的穷鬼旅行攻略", "初五送穷鬼是老习俗"]}}
- term: "怂货"
  variants: ["怂逼", "怂包", "孬种"]
  literal: "胆小的人"
  senses:
  - {category: coded, meaning: "骂人胆小", normalized_form: "胆小鬼", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个怂货不敢回了吧", "怂货，就会躲"]}}
- term: "窝囊废"
  literal: "窝囊的废物"
  senses:
  - {category: coded, meaning: "骂人懦弱无能", normalized_form: "懦弱无能的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这窝囊废一辈子没出息", "嫁给你这种窝囊废真倒霉"]}}
- term: "装逼犯"
  variants: ["装b犯", "逼王"]
  literal: "爱装的人"
  senses:
  - {category: coded, meaning: "骂人炫耀做作", normalized_form: "爱炫耀的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个装逼犯消停点", "装逼犯又来了，真恶心"]}}
- term: "low逼"
  variants: ["low货", "lowb", "low比"]
  literal: "低级加脏字"
  senses:
  - {category: coded, meaning: "骂人低级", normalized_form: "低级的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个low逼懂什么", "low逼才这么干"]}}
- term: "菜逼"
  literal: "菜加脏字"
  senses:
  - {category: coded, meaning: "骂人水平差", normalized_form: "水平差的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个菜逼别玩了", "菜逼还指挥"]}}
- term: "逼逼"
  variants: ["bb赖赖", "哔哔赖赖", "瞎逼逼"]
  literal: "唠叨的粗话"
  senses:
  - {category: coded, meaning: "粗鲁地指人多嘴", normalized_form: "废话", sentiment: negative, source: forum, risk_level: 2, examples: {harassment+profanity: ["你少逼逼，滚", "再逼逼一句试试，蠢货"]}}
- term: "逼东西"
  variants: ["b东西", "逼玩意", "b玩意", "逼养的"]
  literal: "脏字加东西"
  senses:
  - {category: coded, meaning: "骂人不是东西", normalized_form: "混蛋", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个逼东西真欠", "什么逼东西也来说我"]}}
- term: "臭不要脸"
  variants: ["死不要脸", "不要碧莲", "不要b脸"]
  literal: "不要脸面"
  senses:
  - {category: coded, meaning: "骂人无耻", normalized_form: "无耻", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你真是臭不要脸", "臭不要脸的东西还敢来"]}}
  - {category: literal, meaning: "自嘲或打趣脸皮厚", normalized_form: "臭不要脸", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我臭不要脸地来求个赞", "哈哈你臭不要脸，又夸自己", "容我臭不要脸地推荐下自己"]}}
- term: "跳梁小丑"
  literal: "上蹿下跳的小丑"
  senses:
  - {category: coded, meaning: "骂人卑劣可笑", normalized_form: "可笑的小人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你不过是个跳梁小丑", "跳梁小丑又出来蹦了"]}}
- term: "寄生虫"
  literal: "寄生的虫"
  senses:
  - {category: coded, meaning: "骂人靠别人养活", normalized_form: "白吃白占的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你就是家里的寄生虫", "你们这些寄生虫活着干嘛"]}}
  - {category: literal, meaning: "寄生的虫", normalized_form: "寄生虫", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["生鱼片可能有寄生虫", "电影寄生虫拿了奖", "猫要定期驱寄生虫"]}}
- term: "臭虫"
  variants: ["臭蛆", "粪蛆"]
  literal: "吸血或食粪的虫"
  senses:
  - {category: coded, meaning: "把人骂作虫子", normalized_form: "令人厌恶的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这臭虫爬回去", "一群臭虫又来了"]}}
  - {category: literal, meaning: "吸血或食粪的虫", normalized_form: "臭虫", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["旅馆床上有臭虫", "臭虫咬了很痒", "高温能杀死臭虫"]}}
- term: "阴沟老鼠"
  variants: ["下水道老鼠", "过街老鼠"]
  literal: "阴沟里的老鼠"
  senses:
  - {category: coded, meaning: "骂人阴暗见不得光", normalized_form: "阴暗的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这阴沟老鼠只敢匿名", "阴沟老鼠又出来窥屏了"]}}
  - {category: literal, meaning: "阴沟里的老鼠", normalized_form: "阴沟老鼠", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["阴沟老鼠会传播疾病", "物业在清理阴沟老鼠", "我像阴沟老鼠一样偷看别人的幸福"]}}
- term: "白眼狼"
  literal: "白眼的狼"
  senses:
  - {category: coded, meaning: "骂人忘恩负义", normalized_form: "忘恩负义的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个白眼狼，白养你了", "你这种白眼狼没人会帮"]}}
  - {category: literal, meaning: "白眼的狼", normalized_form: "白眼狼", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我家猫是个小白眼狼", "剧里的养子是白眼狼", "怎样才不会养出白眼狼"]}}
- term: "喷子"
  variants: ["网络喷子", "无脑喷"]
  literal: "喷东西的器具"
  senses:
  - {category: coded, meaning: "骂人无理谩骂", normalized_form: "乱骂人的人", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["你个喷子除了骂还会啥", "喷子滚出评论区"]}}
  - {category: literal, meaning: "喷东西的器具", normalized_form: "喷子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["遇到喷子直接拉黑就好", "别让喷子影响心情", "怎么应对网络上的喷子"]}}
- term: "杠狗"
  variants: ["杠精狗", "杠批"]
  literal: "抬杠加蔑称"
  senses:
  - {category: coded, meaning: "骂人专爱抬杠", normalized_form: "爱抬杠的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个杠狗去工地吧", "杠狗闭嘴"]}}
- term: "圣母狗"
  variants: ["圣母癌", "圣母蛆"]
  literal: "圣母加蔑称"
  senses:
  - {category: coded, meaning: "骂人滥施同情", normalized_form: "假慈悲的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个圣母狗接回家养啊", "圣母狗又来慷他人之慨"]}}
- term: "跪族"
  literal: "跪着的一族"
  senses:
  - {category: homophone, meaning: "骂人崇洋没骨气", normalized_form: "没骨气", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你是跪族吧，站不起来", "你这跪族的奴才相真难看"]}}
- term: "狗奴才"
  variants: ["奴才相", "贱奴"]
  literal: "奴仆加蔑称"
  senses:
  - {category: coded, meaning: "骂人卑躬屈膝", normalized_form: "没骨气的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["瞧你那狗奴才的样", "狗奴才，主子给你几个钱"]}}
  - {category: literal, meaning: "古装剧里的台词", normalized_form: "狗奴才", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["古装剧里总骂狗奴才", "他把狗奴才演得入木三分", "这句狗奴才是剧里的台词"]}}
- term: "跪舔"
  literal: "跪着舔"
  senses:
  - {category: coded, meaning: "骂人卑贱地讨好", normalized_form: "卑贱地讨好", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你就接着跪舔吧，真贱", "见了有钱的就跪舔，你恶不恶心"]}}
- term: "老东西"
  variants: ["老杂毛", "老狗", "老畜生"]
  literal: "年老的东西"
  senses:
  - {category: coded, meaning: "辱骂年长者", normalized_form: "老人（辱称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个老东西少倚老卖老", "老东西，轮不到你管"]}}
  - {category: literal, meaning: "年老的东西", normalized_form: "老东西", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["家里的老东西舍不得扔", "我家老东西十五岁了还爱散步", "古玩市场淘了件老东西"]}}
- term: "老壁灯"
  variants: ["老闭灯", "老b登", "老币登"]
  literal: "老逼登的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤辱骂年长男性", normalized_form: "老人（辱称）", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个老壁灯闭嘴", "这老壁灯又来说教，滚"]}}
  - {category: literal, meaning: "旧的壁灯", normalized_form: "老壁灯", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["走廊的老壁灯坏了", "淘到一盏老壁灯", "老壁灯换个灯泡还能用"]}}
- term: "小逼崽子"
  variants: ["小b崽子", "小比崽子", "小兔崽子"]
  literal: "小崽加脏字"
  senses:
  - {category: coded, meaning: "辱骂年轻人", normalized_form: "小混蛋", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个小逼崽子懂什么", "小逼崽子，轮得到你说话"]}}
- term: "小屁孩"
  variants: ["小鬼头"]
  literal: "小孩子"
  senses:
  - {category: coded, meaning: "贬低对方幼稚", normalized_form: "幼稚的人", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["小屁孩滚去写作业", "你个小屁孩懂个屁"]}}
  - {category: literal, meaning: "小孩子", normalized_form: "小屁孩", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我那时还是个小屁孩", "小屁孩日记很好看", "邻居家的小屁孩真可爱"]}}
- term: "文盲"
  variants: ["死文盲", "丈育"]
  literal: "不识字的人"
  senses:
  - {category: coded, meaning: "骂人没文化", normalized_form: "没文化的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个文盲看不懂就闭嘴", "文盲还出来科普"]}}
  - {category: literal, meaning: "不识字的人", normalized_form: "文盲", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["奶奶是文盲，却很会算账", "扫除文盲用了几十年", "文盲率大幅下降"]}}
- term: "脑子有坑"
  variants: ["脑子有病", "脑子有屎", "脑子有泡", "脑子被门夹", "脑子被驴踢"]
  literal: "脑子出了毛病"
  senses:
  - {category: coded, meaning: "骂人愚蠢反常", normalized_form: "愚蠢", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你是不是脑子有坑", "脑子有坑才说得出你这种话"]}}
- term: "智商欠费"
  variants: ["智商感人", "智商堪忧", "智商为负"]
  literal: "智商不够"
  senses:
  - {category: irony, meaning: "挖苦人愚蠢", normalized_form: "愚蠢", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你智商欠费就别发言了", "楼主智商欠费，建议回炉"]}}
- term: "猪脑子"
  variants: ["猪脑", "🐷脑"]
  literal: "猪的脑子"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "蠢脑子", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你是猪脑子吗，教八遍了", "长个猪脑子还来抬杠"]}}
  - {category: literal, meaning: "猪的脑子", normalized_form: "猪脑子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["火锅必点猪脑子", "我这猪脑子又忘带钥匙", "烤猪脑子很嫩"]}}
- term: "唐诗儿"
  variants: ["糖氏", "躺氏", "唐b", "唐逼"]
  literal: "唐氏的别写"
  senses:
  - {category: homophone, meaning: "借唐氏综合征骂人蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 4, examples: {harassment: ["你是唐诗儿吧，这都不会", "哪来的唐诗儿，滚"]}}
- term: "残障儿"
  variants: ["脑瘫儿", "nt儿", "畸形儿"]
  literal: "有残障的孩子"
  senses:
  - {category: coded, meaning: "借残障骂人", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 4, examples: {harassment: ["你是残障儿吗，话都说不清", "队友全是残障儿"]}}
  - {category: literal, meaning: "有残障的孩子", normalized_form: "残障儿", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["机构为残障儿提供康复训练", "残障儿的家长需要支持", "产检能降低残障儿出生率"]}}
- term: "下头女"
  variants: ["虾头女", "🦐头女"]
  literal: "让人扫兴的女性"
  senses:
  - {category: meme, meaning: "骂女性惹人反感", normalized_form: "惹人厌的女人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个下头女别自作多情", "下头女真让人反胃"]}}
- term: "去死吧"
  variants: ["去屎吧", "怎么不去死", "赶紧去死"]
  literal: "叫人去死"
  senses:
  - {category: coded, meaning: "咒人死", normalized_form: "去死", sentiment: negative, source: forum, risk_level: 4, examples: {harassment: ["你这种人去死吧", "看见你就烦，去死吧"]}}
  - {category: literal, meaning: "对事物发泄的夸张话", normalized_form: "去死吧", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["蚊子们去死吧", "拖延症去死吧，我要学习了", "这台词去死吧喊得好中二"]}}
- term: "不得好死"
  variants: ["死无全尸", "断子绝孙"]
  literal: "死得很惨或绝后"
  senses:
  - {category: coded, meaning: "恶毒的诅咒", normalized_form: "咒你惨死", sentiment: negative, source: forum, risk_level: 4, examples: {harassment: ["你这种人不得好死", "我咒你不得好死"]}}
  - {category: literal, meaning: "死得很惨或绝后", normalized_form: "不得好死", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["剧里反派发誓说否则不得好死", "古人最怕不得好死", "小说里他落得不得好死的下场"]}}
- term: "早死早超生"
  variants: ["早点投胎", "赶紧投胎"]
  literal: "早些死去再投生"
  senses:
  - {category: meme, meaning: "婉转地叫人去死", normalized_form: "去死", sentiment: negative, source: forum, risk_level: 4, examples: {harassment: ["你这样的早死早超生吧", "建议你早死早超生，别祸害人"]}}
  - {category: literal, meaning: "难事早做早了", normalized_form: "早死早超生", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["明天考试，早死早超生吧", "我第一个答辩，早死早超生", "先打针，早死早超生"]}}
- term: "浪费空气"
  variants: ["浪费粮食的东西", "浪费氧气"]
  literal: "白白消耗空气"
  senses:
  - {category: coded, meaning: "说人不配活着", normalized_form: "不配活着", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你活着就是浪费空气", "你这种人纯属浪费空气"]}}
- term: "滚蛋"
  variants: ["滚粗", "滚你妈", "滚nm"]
  literal: "滚开"
  senses:
  - {category: coded, meaning: "粗暴地赶人走", normalized_form: "滚开", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["不爱看就滚蛋，蠢货", "你给我滚蛋"]}}
  - {category: literal, meaning: "滚开", normalized_form: "滚蛋", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["滚蛋吧肿瘤君很感人", "让坏心情滚蛋", "感冒快滚蛋"]}}
- term: "司马仔"
  variants: ["司马崽", "四马仔", "死马仔"]
  literal: "死妈仔的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤咒人丧母", normalized_form: "没教养的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个司马仔又来了", "司马仔滚远点"]}}
- term: "nmd"
  variants: ["nnd", "tnnd", "wdnmd"]
  literal: "几句脏话的拼音首字母"
  senses:
  - {category: abbreviation, meaning: "缩写的辱母脏话", normalized_form: "你妈的", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["nmd，你会不会玩", "nmd，给我闭嘴"]}}
  - {category: literal, meaning: "一款运动鞋", normalized_form: "nmd", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这双nmd跑鞋很舒服", "nmd系列出新配色了", "阿迪的nmd偏码吗"]}}
- term: "qnmd"
  variants: ["qnmlgb", "gnmd", "qnmb"]
  literal: "去你妈的的拼音首字母"
  senses:
  - {category: abbreviation, meaning: "缩写的辱母脏话", normalized_form: "去你妈的", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["qnmd，少来烦我", "qnmd，谁要你管"]}}
- term: "mdzz"
  variants: ["mdsb"]
  literal: "妈的智障的拼音首字母"
  senses:
  - {category: abbreviation, meaning: "缩写骂人愚蠢", normalized_form: "妈的蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["mdzz，你看不懂字吗", "楼上mdzz"]}}
- term: "dsb"
  variants: ["nmsb", "sbdx"]
  literal: "大傻逼等的拼音首字母"
  senses:
  - {category: abbreviation, meaning: "缩写骂人愚蠢", normalized_form: "大蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你就是个dsb", "dsb，别回我了"]}}
- term: "贵物"
  literal: "贵重的东西"
  senses:
  - {category: homophone, meaning: "谐音怪物或鬼物，骂人怪异可笑", normalized_form: "怪胎", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你是什么贵物", "这吧里全是你这种贵物"]}}
  - {category: literal, meaning: "贵重的东西", normalized_form: "贵物", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["贵物请随身携带", "古人以玉为贵物", "志怪小说里的贵物"]}}
- term: "啥卵"
  variants: ["沙卵", "卵仔"]
  literal: "傻卵的别写"
  senses:
  - {category: homophone, meaning: "方言骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个啥卵懂啥", "啥卵又来送"]}}
- term: "他妈的"
  variants: ["他妈了个", "他娘的", "他🐴的", "踏🐎的"]
  literal: "辱母的口头脏话"
  senses:
  - {category: coded, meaning: "加重语气或骂人的脏话", normalized_form: "该死的", sentiment: negative, source: forum, risk_level: 2, examples: {harassment+profanity: ["你他妈的是不是聋", "你他妈的给我闭嘴"]}}
  - {category: literal, meaning: "他母亲的", normalized_form: "他妈的", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这是他妈的手机", "他很听他妈的话", "那件毛衣是他妈的手艺"]}}
- term: "去你妈的"
  variants: ["去你大爷", "去尼玛", "去你🐴"]
  literal: "辱及长辈的脏话"
  senses:
  - {category: coded, meaning: "粗暴地斥退对方", normalized_form: "滚开", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["去你妈的，少来教训我", "去你妈的，谁稀罕你"]}}
- term: "妈的智障"
  variants: ["妈的制杖"]
  literal: "脏话加智障"
  senses:
  - {category: coded, meaning: "骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["妈的智障，这都能错", "楼上妈的智障"]}}
- term: "混账"
  variants: ["混帐", "混账东西"]
  literal: "不讲道理的人"
  senses:
  - {category: coded, meaning: "骂人无理无耻", normalized_form: "无耻的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个混账还敢顶嘴", "混账，滚出去"]}}
  - {category: literal, meaning: "不讲道理的人", normalized_form: "混账", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["剧里老爷大骂混账", "我年轻时干过不少混账事", "这混账天气又下雨"]}}
- term: "垃圾人"
  variants: ["垃圾玩意", "垃圾货色"]
  literal: "垃圾般的人"
  senses:
  - {category: coded, meaning: "骂人毫无价值", normalized_form: "没用的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这种垃圾人别说话", "垃圾人，滚"]}}
  - {category: literal, meaning: "垃圾般的人", normalized_form: "垃圾人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["遇到垃圾人别纠缠", "垃圾人定律是什么", "捡垃圾人也该被尊重"]}}
- term: "烂货"
  variants: ["烂人", "烂东西"]
  literal: "腐烂的东西"
  senses:
  - {category: coded, meaning: "骂人品行败坏", normalized_form: "品行坏的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个烂货没人要", "你就是个烂货"]}}
  - {category: literal, meaning: "腐烂的东西", normalized_form: "烂货", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这批水果里有不少烂货", "别拿烂货糊弄顾客", "仓库的烂货都清了"]}}
- term: "饭桶"
  variants: ["酒囊饭袋"]
  literal: "装饭的桶"
  senses:
  - {category: coded, meaning: "骂人只会吃不会做", normalized_form: "没用的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个饭桶啥也不会", "养你们这群饭桶干嘛"]}}
  - {category: literal, meaning: "装饭的桶", normalized_form: "饭桶", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["食堂的饭桶空了", "买了个保温饭桶", "我是个小饭桶，能吃三碗"]}}
- term: "狗眼看人低"
  variants: ["瞎了狗眼", "你的狗眼"]
  literal: "狗的眼睛"
  senses:
  - {category: coded, meaning: "把对方比作狗来斥责", normalized_form: "势利或没眼力", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你少狗眼看人低", "你狗眼看人低的东西"]}}
- term: "狗嘴"
  variants: ["闭上狗嘴", "狗嘴里吐不出象牙"]
  literal: "狗的嘴"
  senses:
  - {category: coded, meaning: "把对方的嘴骂作狗嘴", normalized_form: "臭嘴", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["闭上你的狗嘴", "你那狗嘴能说句人话吗"]}}
  - {category: literal, meaning: "狗的嘴", normalized_form: "狗嘴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["狗嘴里叼着球", "狗嘴周围长了疙瘩", "怎么掰开狗嘴喂药"]}}
- term: "狗屁不通"
  variants: ["狗屁东西"]
  literal: "连狗屁都不如"
  senses:
  - {category: coded, meaning: "骂人胡说或一无是处", normalized_form: "一无是处", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你这人狗屁不通，还教别人", "你写的狗屁不通，蠢货"]}}
- term: "蛆宝宝"
  variants: ["小蛆", "蛆蛆"]
  literal: "蛆的昵称"
  senses:
  - {category: irony, meaning: "假作亲昵地把人骂作蛆", normalized_form: "恶心的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["蛆宝宝又破防了，爬吧", "你这蛆宝宝真能扭"]}}
- term: "弱鸡"
  variants: ["弱逼", "弱b"]
  literal: "弱小的鸡"
  senses:
  - {category: coded, meaning: "嘲笑人没本事", normalized_form: "没本事的人", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["你个弱鸡也敢单挑", "弱鸡别说话"]}}
  - {category: literal, meaning: "弱小的鸡", normalized_form: "弱鸡", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我这种弱鸡跑两圈就喘", "本弱鸡求带", "弱鸡的健身第一天"]}}
- term: "丧家犬"
  variants: ["丧家之犬"]
  literal: "无家可归的狗"
  senses:
  - {category: coded, meaning: "羞辱人落魄", normalized_form: "落魄的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你就是条丧家犬", "丧家犬还敢叫"]}}
  - {category: literal, meaning: "无家可归的狗", normalized_form: "丧家犬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["孔子曾自嘲像丧家犬", "丧家犬这个成语怎么用", "失业那阵我像条丧家犬"]}}
- term: "短命鬼"
  variants: ["短命种", "早死鬼"]
  literal: "寿命短的人"
  senses:
  - {category: coded, meaning: "咒人早死", normalized_form: "该早死的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个短命鬼", "短命鬼，你活不长"]}}
  - {category: literal, meaning: "寿命短的人", normalized_form: "短命鬼", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["戏里她哭骂那个短命鬼", "小说里他是个短命鬼", "这手机电池真是短命鬼"]}}
- term: "没卵用的东西"
  variants: ["没屌用", "没种的东西"]
  literal: "没有用处"
  senses:
  - {category: coded, meaning: "骂人没用或没胆", normalized_form: "没用的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: ["你个没卵用的东西", "没卵用的东西，就会躲"]}}
- term: "脑瘫玩意"
  variants: ["智障玩意", "弱智东西", "弱智玩意"]
  literal: "残障加玩意"
  senses:
  - {category: coded, meaning: "借残障骂人愚蠢", normalized_form: "蠢货", sentiment: negative, source: forum, risk_level: 4, examples: {harassment: ["你个脑瘫玩意别说了", "脑瘫玩意，滚"]}}
- term: "猪狗不如"
  variants: ["禽兽不如", "狗都不如"]
  literal: "连牲畜都不如"
  senses:
  - {category: coded, meaning: "骂人没有人性", normalized_form: "没人性", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你真是猪狗不如", "你这猪狗不如的东西"]}}
  - {category: literal, meaning: "连牲畜都不如", normalized_form: "猪狗不如", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["加班的日子过得猪狗不如", "书里写奴隶活得猪狗不如", "猪狗不如这个成语很重"]}}
