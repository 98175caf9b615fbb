labelled_by: model
slang:
- term: "泥鸽"
  variants: ["尼鸽", "尼嘎", "逆哥"]
  literal: "英语蔑称的音译"
  senses:
  - {category: homophone, meaning: "绕开过滤的黑人蔑称", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["泥鸽没一个肯干活"], harassment+hate: ["你个泥鸽滚出去"]}}
- term: "老黑"
  literal: "对黑人的俗称"
  senses:
  - {category: coded, meaning: "轻蔑地称呼黑人", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["老黑都又懒又臭", "这条街全是老黑，真晦气"]}}
  - {category: literal, meaning: "绰号，或很黑", normalized_form: "老黑", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我家狗叫老黑", "老黑是我们班长的外号", "这锅用得老黑了"]}}
- term: "黑哥哥"
  variants: ["嘿哥哥", "黑蜀黍"]
  literal: "黑人哥哥"
  senses:
  - {category: irony, meaning: "假作亲热地嘲弄黑人", normalized_form: "黑人（嘲弄）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["黑哥哥除了抢劫还会啥"], harassment+hate: ["去找你的黑哥哥吧，真脏"]}}
  - {category: literal, meaning: "黑人哥哥", normalized_form: "黑哥哥", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["球场上的黑哥哥教我投篮", "问路时一位黑哥哥很热心", "这位黑哥哥中文说得真好"]}}
- term: "黑奴"
  literal: "被奴役的黑人"
  senses:
  - {category: coded, meaning: "用奴隶史羞辱黑人", normalized_form: "该当奴隶的黑人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["黑人天生就是黑奴的命"], harassment+hate: ["你个黑奴也配上桌"]}}
  - {category: literal, meaning: "被奴役的黑人", normalized_form: "黑奴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["黑奴贸易是人类史上的罪行", "课上读了黑奴吁天录", "博物馆讲述黑奴的抗争"]}}
- term: "黑畜"
  variants: ["嘿畜", "黑牲口"]
  literal: "黑色的牲畜"
  senses:
  - {category: coded, meaning: "把黑人贬为牲畜", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["黑畜不配住在这里"], harassment+hate: ["你这黑畜滚开"]}}
- term: "黑狗"
  variants: ["黑🐶"]
  literal: "黑色的狗"
  senses:
  - {category: coded, meaning: "辱骂黑人", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["非洲来的黑狗都该赶走"], harassment+hate: ["你这非洲黑狗别碰我"]}}
  - {category: literal, meaning: "黑色的狗", normalized_form: "黑狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["邻居家的黑狗很乖", "捡到一只小黑狗", "他把抑郁比作一条黑狗"]}}
- term: "黑猪"
  variants: ["黑🐷"]
  literal: "黑色的猪"
  senses:
  - {category: coded, meaning: "辱骂黑人或肤色深的人", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["非洲黑猪又懒又能生"], harassment+hate: ["你这黑猪离我远点"]}}
  - {category: literal, meaning: "黑色的猪", normalized_form: "黑猪", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["黑猪肉更香", "山里散养的黑猪", "这家店用的是黑猪五花"]}}
- term: "黑炭"
  variants: ["黑炭头", "黑煤球"]
  literal: "黑色的炭"
  senses:
  - {category: coded, meaning: "嘲笑黑人的肤色", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["那帮非洲黑炭看着就脏"], harassment+hate: ["你个黑炭晚上都看不见"]}}
  - {category: literal, meaning: "黑色的炭", normalized_form: "黑炭", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["军训完我晒成了黑炭", "烤肉烤成黑炭了", "我家猫叫黑炭"]}}
- term: "非洲鬼"
  variants: ["非洲佬"]
  literal: "非洲加蔑称"
  senses:
  - {category: coded, meaning: "辱骂非洲人", normalized_form: "非洲人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["非洲鬼只会伸手要钱"], harassment+hate: ["你个非洲鬼滚回去"]}}
- term: "三非黑人"
  variants: ["三非黑"]
  literal: "非法入境居留就业的黑人"
  senses:
  - {category: coded, meaning: "把黑人一概说成非法移民", normalized_form: "非法居留的黑人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["街上的黑人全是三非黑人，没好东西", "三非黑人就是毒瘤"]}}
- term: "黑祸"
  variants: ["黑灾"]
  literal: "黑色的灾祸"
  senses:
  - {category: coded, meaning: "把黑人的到来说成灾难", normalized_form: "黑人带来的灾难", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["再放黑人进来就是黑祸", "黑祸不除，这城市就完了"]}}
- term: "零元购"
  variants: ["0元购"]
  literal: "不花钱购物"
  senses:
  - {category: meme, meaning: "指抢商店，常用来影射黑人都是劫匪", normalized_form: "抢劫", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["黑人的天赋就是零元购", "黑人不去零元购还能干啥"]}}
  - {category: literal, meaning: "不花钱购物", normalized_form: "零元购", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["新店开业有零元购活动", "零元购的套路要小心", "积分可以参加零元购"]}}
- term: "黑命贵"
  literal: "黑人的命贵"
  senses:
  - {category: irony, meaning: "歪译口号，讥讽黑人要特权", normalized_form: "黑人享特权", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["黑命贵嘛，黑人就是一群不能管的罪犯", "整天黑命贵，黑人就会闹"]}}
  - {category: literal, meaning: "讨论这个译法本身", normalized_form: "黑命贵", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["黑命贵这个译法带有偏见", "文章解释了为何不该译成黑命贵", "有人把口号误译为黑命贵"]}}
- term: "西瓜炸鸡"
  variants: ["炸鸡西瓜"]
  literal: "两种食物"
  senses:
  - {category: meme, meaning: "借饮食刻板印象嘲弄黑人", normalized_form: "嘲弄黑人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["给黑人点西瓜炸鸡就老实了"], harassment+hate: ["黑哥，回去吃你的西瓜炸鸡"]}}
  - {category: literal, meaning: "两种食物", normalized_form: "西瓜炸鸡", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["夏夜标配是西瓜炸鸡", "今晚西瓜炸鸡配啤酒", "野餐带了西瓜炸鸡和可乐"]}}
- term: "棉花采摘机"
  variants: ["棉花收割机", "采棉机"]
  literal: "收棉花的机器"
  senses:
  - {category: coded, meaning: "用奴隶史把黑人说成工具", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["黑人就是会说话的棉花采摘机"], harassment+hate: ["你这台黑色棉花采摘机怎么跑出来了"]}}
  - {category: literal, meaning: "收棉花的机器", normalized_form: "棉花采摘机", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["国产棉花采摘机效率很高", "合作社新买了两台棉花采摘机", "棉花采摘机一天能收几百亩"]}}
- term: "爸爸消失术"
  variants: ["消失的爸爸"]
  literal: "父亲不见了"
  senses:
  - {category: meme, meaning: "断言黑人男性都抛弃子女", normalized_form: "黑人不养孩子", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["黑人都会爸爸消失术，天生没责任心", "找黑人就等着看爸爸消失术吧"]}}
  - {category: literal, meaning: "父亲不见了", normalized_form: "爸爸消失术", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["一到辅导作业我家就上演爸爸消失术", "绘本叫爸爸消失术，很感人", "这期节目聊育儿中爸爸消失术"]}}
- term: "未进化"
  variants: ["没进化完", "没进化好"]
  literal: "没有完成进化"
  senses:
  - {category: coded, meaning: "把某族群说成低于人类", normalized_form: "低等", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["黑人就是未进化的物种"], harassment: ["你是不是未进化啊"]}}
  - {category: literal, meaning: "没有完成进化", normalized_form: "未进化", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我的宝可梦还未进化", "这只未进化的形态更可爱", "智齿说明人类还未进化"]}}
- term: "劣等民族"
  variants: ["劣等人种", "劣等种族", "低等民族", "低等人种"]
  literal: "低劣的民族"
  senses:
  - {category: coded, meaning: "断言某族群天生低劣", normalized_form: "天生低劣的族群", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["他们就是劣等民族，教不好的"], harassment+hate: ["你们这种劣等民族不配说话"]}}
  - {category: literal, meaning: "讨论或反驳这种说法", normalized_form: "劣等民族", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["世上没有所谓劣等民族", "纳粹用劣等民族的谎言为屠杀开路", "课上批判了劣等民族论"]}}
- term: "劣等人"
  variants: ["下等人", "劣种"]
  literal: "低劣的人"
  senses:
  - {category: coded, meaning: "把人按出身分等", normalized_form: "天生低劣的人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["那个族的全是劣等人"], harassment: ["你这种劣等人别跟我说话"]}}
  - {category: literal, meaning: "讨论或反驳这种说法", normalized_form: "劣等人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["没有人生来是劣等人", "小说里仆人被当作劣等人", "他拒绝被当成劣等人"]}}
- term: "白皮狗"
  variants: ["白狗", "白皮畜"]
  literal: "白皮肤加狗"
  senses:
  - {category: coded, meaning: "辱骂白人", normalized_form: "白人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["欧美白皮狗没一个好东西"], harassment+hate: ["你个洋白皮狗滚"]}}
  - {category: literal, meaning: "白色的狗", normalized_form: "白皮狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["楼下有只小白狗", "那条白狗叫雪球", "白狗的泪痕怎么去"]}}
- term: "白猪"
  variants: ["白🐷", "欧猪"]
  literal: "白色的猪"
  senses:
  - {category: coded, meaning: "辱骂白人", normalized_form: "白人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["欧美白猪一身臭味"], harassment+hate: ["你这洋白猪滚回去"]}}
  - {category: literal, meaning: "白色的猪", normalized_form: "白猪", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["长白猪生长快", "农场里有黑猪也有白猪", "孩子画了一只小白猪"]}}
- term: "白垃圾"
  variants: ["白色垃圾"]
  literal: "白色的垃圾"
  senses:
  - {category: coded, meaning: "辱骂白人", normalized_form: "白人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["来教英语的全是白垃圾"], harassment+hate: ["你个白垃圾回国去"]}}
  - {category: literal, meaning: "白色垃圾：废弃的塑料", normalized_form: "白垃圾", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["少用塑料袋，减少白色垃圾", "志愿者在海滩捡白色垃圾", "白色垃圾很难降解"]}}
- term: "白男"
  literal: "白人男性"
  senses:
  - {category: coded, meaning: "带贬义地概括白人男性", normalized_form: "傲慢的白人男性", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["白男全是自大的废物", "白男没一个不恶心"]}}
  - {category: literal, meaning: "白人男性的中性简称", normalized_form: "白男", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["样本里白男占四成", "主角是个中年白男", "小白男孩在门口玩"]}}
- term: "鬼佬"
  variants: ["鬼婆", "死鬼佬"]
  literal: "粤语称西方人"
  senses:
  - {category: coded, meaning: "对西方人的蔑称", normalized_form: "西方人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["鬼佬都是来骗吃骗喝的"], harassment+hate: ["你个鬼佬滚回去"]}}
  - {category: literal, meaning: "粤语称西方人", normalized_form: "鬼佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我老公是鬼佬，粤语比我好", "这家茶餐厅很多鬼佬来", "鬼佬同事也爱饮早茶"]}}
- term: "洋大人"
  variants: ["洋爹", "洋主子"]
  literal: "外国的老爷"
  senses:
  - {category: irony, meaning: "讽刺外国人受优待或别人崇洋", normalized_form: "被捧着的外国人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["快去给你洋大人磕头吧"], hate: ["这些洋大人全是来占便宜的垃圾"]}}
- term: "洋奴"
  variants: ["洋奴才", "洋狗"]
  literal: "外国人的奴才"
  senses:
  - {category: coded, meaning: "骂人讨好外国人", normalized_form: "讨好外国人的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个洋奴跪久了吧", "洋奴又来替主子说话"]}}
- term: "假洋鬼子"
  variants: ["二鬼子"]
  literal: "假扮的洋人"
  senses:
  - {category: coded, meaning: "辱骂西化的华人或朝鲜族人", normalized_form: "忘本的人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["留学回来的都是假洋鬼子"], harassment: ["你个假洋鬼子说人话"]}}
  - {category: literal, meaning: "假扮的洋人", normalized_form: "假洋鬼子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["阿Q正传里有个假洋鬼子", "课文中假洋鬼子这个人物怎么分析", "他在剧里演假洋鬼子"]}}
- term: "黄皮狗"
  variants: ["黄狗子", "黄皮猪", "黄畜"]
  literal: "黄皮肤加畜名"
  senses:
  - {category: coded, meaning: "辱骂东亚人", normalized_form: "东亚人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["黄皮狗天生就是奴才"], harassment+hate: ["你个黄皮狗滚回去"]}}
- term: "黄皮"
  literal: "黄色的皮"
  senses:
  - {category: coded, meaning: "以肤色贬称东亚人", normalized_form: "东亚人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["黄皮到哪都低人一等"], harassment+hate: ["你个黄皮装什么白人"]}}
  - {category: literal, meaning: "黄色的皮", normalized_form: "黄皮", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["黄皮适合什么色号", "广东的黄皮很好吃", "这件衣服黄皮穿显白", "黄皮果能化痰"]}}
- term: "黄祸"
  literal: "黄色的灾祸"
  senses:
  - {category: coded, meaning: "把东亚人说成威胁", normalized_form: "东亚人是祸害", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["亚洲人就是黄祸", "黄祸又来抢饭碗了"]}}
  - {category: literal, meaning: "历史上的一种论调", normalized_form: "黄祸", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["黄祸论是十九世纪的种族偏见", "这本书梳理了黄祸叙事", "傅满洲是黄祸想象的产物"]}}
- term: "清虫"
  variants: ["秦腔穷", "ching chong"]
  literal: "英语蔑称及其音译"
  senses:
  - {category: homophone, meaning: "对华人的蔑称", normalized_form: "华人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["清虫都该滚回去"], harassment+hate: ["闭嘴吧你个清虫"]}}
- term: "芝麻人"
  variants: ["脂那", "吱那", "枝那", "之那人"]
  literal: "支那的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤辱骂中国人", normalized_form: "中国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["芝麻人天生就爱骗"], harassment+hate: ["你个芝麻人滚"]}}
- term: "支言支语"
  variants: ["支里支气"]
  literal: "支那的腔调"
  senses:
  - {category: coded, meaning: "把言行归为中国人的劣根", normalized_form: "中国人的劣根", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["中国人一开口就是支言支语"], harassment+hate: ["你这支言支语藏不住了"]}}
- term: "你国人"
  variants: ["贵国人", "泥国人"]
  literal: "你们国家的人"
  senses:
  - {category: irony, meaning: "置身事外地贬低中国人", normalized_form: "中国人（贬称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["你国人就是没素质", "你国人天生爱当奴才"]}}
  - {category: literal, meaning: "你们国家的人", normalized_form: "你国人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["请问你国人早餐一般吃什么", "感谢你国人民的热情接待", "你国人过新年有哪些习俗"]}}
- term: "日本狗"
  variants: ["日本🐶"]
  literal: "日本加畜名"
  senses:
  - {category: coded, meaning: "辱骂日本人", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["日本狗没一个好东西"], harassment+hate: ["你个日本狗滚"]}}
  - {category: literal, meaning: "日本的犬", normalized_form: "日本狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["柴犬是日本狗的代表", "这款日本狗粮怎么样", "秋田是有名的日本狗"]}}
- term: "日本猪"
  variants: ["倭畜", "倭蛆"]
  literal: "日本加畜名"
  senses:
  - {category: coded, meaning: "辱骂日本人", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["日本猪骨子里就坏"], harassment+hate: ["你个日本猪闭嘴"]}}
  - {category: literal, meaning: "日本的猪", normalized_form: "日本猪", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["日本猪排饭真好吃", "日本猪肉价格下跌", "日本猪骨拉面很浓"]}}
- term: "小鬼子"
  variants: ["东洋鬼子", "东洋鬼"]
  literal: "旧时称日军"
  senses:
  - {category: coded, meaning: "对日本人的蔑称", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["日本游客都是小鬼子，别接待"], harassment+hate: ["你个小鬼子滚回去"]}}
  - {category: literal, meaning: "旧时称日军", normalized_form: "小鬼子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["电影里游击队伏击了小鬼子", "爷爷讲过当年打小鬼子的事", "这句台词是小鬼子来了"]}}
- term: "倭人"
  variants: ["倭国", "倭国人"]
  literal: "日本的古称"
  senses:
  - {category: coded, meaning: "用古称贬低日本人", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["倭人天生阴险", "倭人的人都是变态"]}}
  - {category: literal, meaning: "日本的古称", normalized_form: "倭人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["三国志里有倭人传", "汉光武帝曾赐倭人金印", "论文研究倭人与百济的往来"]}}
- term: "日寇"
  literal: "入侵的日军"
  senses:
  - {category: coded, meaning: "把今天的日本人都叫作侵略者", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["现在的日本人也全是日寇"], harassment+hate: ["你个日寇的种闭嘴"]}}
  - {category: literal, meaning: "入侵的日军", normalized_form: "日寇", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["先辈奋起抗击日寇", "纪念馆记录了日寇的暴行", "村子曾被日寇烧毁"]}}
- term: "小本子"
  variants: ["本子国", "本子人"]
  literal: "小的本子"
  senses:
  - {category: homophone, meaning: "对日本人的蔑称", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["小本子都是变态民族", "小本子那边的人没一个正常"]}}
  - {category: literal, meaning: "小的笔记本", normalized_form: "小本子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我用小本子记单词", "随身带个小本子", "这事我记小本子上了"]}}
- term: "霓虹狗"
  variants: ["霓虹猴", "泥轰狗"]
  literal: "日本的音译加畜名"
  senses:
  - {category: homophone, meaning: "辱骂日本人", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["霓虹狗最会装礼貌"], harassment+hate: ["你个霓虹狗滚"]}}
- term: "小八嘎"
  variants: ["八嘎国"]
  literal: "日语的笨蛋"
  senses:
  - {category: meme, meaning: "嘲弄日本人", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["日本人都是小八嘎，坏得很"], harassment+hate: ["你个小八嘎滚回岛上"]}}
  - {category: literal, meaning: "对宠物或朋友的戏称", normalized_form: "小八嘎", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我家柴犬是个小八嘎", "这只小八嘎又拆家了", "闺蜜笑我是小八嘎"]}}
- term: "核废水人"
  variants: ["核辐射人", "变异倭"]
  literal: "受辐射的人"
  senses:
  - {category: coded, meaning: "借核污染辱骂日本人", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["日本人都是核废水人"], harassment+hate: ["你个核废水人别过来"]}}
- term: "南棒"
  variants: ["南棒子", "南朝鲜棒子"]
  literal: "南方的棒子"
  senses:
  - {category: coded, meaning: "对韩国人的蔑称", normalized_form: "韩国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["南棒什么都要偷"], harassment+hate: ["你个南棒闭嘴"]}}
  - {category: literal, meaning: "地名与棒球等词相连", normalized_form: "南棒", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["湖南棒球队拿了冠军", "云南棒垒球协会成立了", "济南棒球场周末开放"]}}
- term: "北棒"
  variants: ["北棒子"]
  literal: "北方的棒子"
  senses:
  - {category: coded, meaning: "对朝鲜人的蔑称", normalized_form: "朝鲜人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["北棒都是要饭的"], harassment+hate: ["你个北棒滚"]}}
  - {category: literal, meaning: "地名与棒球等词相连", normalized_form: "北棒", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["东北棒球队赢了", "湖北棒垒球协会成立了", "台北棒球场翻修"]}}
- term: "二棒"
  variants: ["二棒子", "鲜族棒子"]
  literal: "第二种棒子"
  senses:
  - {category: coded, meaning: "对朝鲜族人的蔑称", normalized_form: "朝鲜族人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["二棒没一个靠得住"], harassment+hate: ["你个二棒滚出去"]}}
  - {category: literal, meaning: "接力或击球的第二棒", normalized_form: "二棒", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["接力赛我跑第二棒", "他是球队的二棒打者", "二棒交接时掉棒了"]}}
- term: "棒国"
  variants: ["棒子国", "棒国人"]
  literal: "棒子的国家"
  senses:
  - {category: coded, meaning: "对韩国的蔑称", normalized_form: "韩国（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["棒国的人都爱作弊", "棒国全是整容怪"]}}
- term: "韩狗"
  variants: ["棒狗", "棒畜", "韩蛆", "韩国狗"]
  literal: "韩国加畜名"
  senses:
  - {category: coded, meaning: "辱骂韩国人", normalized_form: "韩国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["韩狗输了就耍赖"], harassment+hate: ["你个韩狗滚"]}}
- term: "宇宙国"
  variants: ["宇宙大国"]
  literal: "宇宙的国家"
  senses:
  - {category: irony, meaning: "讽刺韩国人自大", normalized_form: "自大的韩国", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["宇宙国的人个个不要脸", "宇宙国人除了吹就是偷"]}}
- term: "小西八"
  variants: ["西八人", "西巴人", "西八国"]
  literal: "韩语脏话的音译"
  senses:
  - {category: meme, meaning: "对韩国人的蔑称", normalized_form: "韩国人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["小西八又偷东西了，韩国人都这样"], harassment+hate: ["你个小西八闭嘴"]}}
- term: "西八"
  variants: ["阿西吧"]
  literal: "韩语脏话的音译"
  senses:
  - {category: homophone, meaning: "借韩语骂人", normalized_form: "妈的", sentiment: negative, source: forum, risk_level: 2, examples: {harassment+profanity: ["西八，你是不是有病", "滚啊西八，看见你就烦"]}}
  - {category: literal, meaning: "地名或楼号的一部分", normalized_form: "西八", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我住在西八楼", "陕西八大怪很有意思", "导航到西八里河"]}}
- term: "泡菜人"
  variants: ["泡菜佬", "泡菜狗"]
  literal: "吃泡菜的人"
  senses:
  - {category: coded, meaning: "借饮食贬低韩国人", normalized_form: "韩国人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["泡菜人穷得吃不起肉"], harassment+hate: ["你个泡菜人少吹"]}}
- term: "寒国"
  variants: ["寒国人", "含国人"]
  literal: "韩国的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤贬低韩国人", normalized_form: "韩国（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["寒国的人都小心眼", "寒国没一个输得起的"]}}
- term: "三哥"
  literal: "排行第三的哥哥"
  senses:
  - {category: coded, meaning: "戏称并贬低印度人", normalized_form: "印度人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["印度三哥又脏又爱吹", "三哥那个国家的人都不讲卫生"]}}
  - {category: literal, meaning: "排行第三的哥哥", normalized_form: "三哥", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我三哥下个月结婚", "三哥，妈叫你吃饭", "三哥开的面馆生意不错"]}}
- term: "印度佬"
  variants: ["印度狗"]
  literal: "印度加蔑称"
  senses:
  - {category: coded, meaning: "辱骂印度人", normalized_form: "印度人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["印度佬满嘴谎话"], harassment+hate: ["你个印度佬滚"]}}
- term: "干净又卫生"
  literal: "又干净又卫生"
  senses:
  - {category: irony, meaning: "说反话嘲笑印度人脏", normalized_form: "肮脏", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["印度人嘛，干净又卫生，天生就脏", "看印度人做饭真是干净又卫生，一群野人"]}}
  - {category: literal, meaning: "又干净又卫生", normalized_form: "干净又卫生", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这家食堂干净又卫生", "用公筷干净又卫生", "独立包装干净又卫生"]}}
- term: "恒河水"
  variants: ["恒河人"]
  literal: "恒河的水"
  senses:
  - {category: meme, meaning: "借恒河嘲笑印度人脏", normalized_form: "肮脏的印度人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["印度人喝恒河水长大，脑子都坏了"], harassment+hate: ["回去喝你的恒河水"]}}
  - {category: literal, meaning: "恒河的水", normalized_form: "恒河水", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["恒河水位今年偏低", "信众用恒河水祈福", "治理恒河水污染需要多年"]}}
- term: "开挂民族"
  literal: "像开了外挂的民族"
  senses:
  - {category: irony, meaning: "把印度人当笑料", normalized_form: "怪异的印度人", sentiment: negative, source: forum, risk_level: 2, examples: {hate: ["开挂民族没一个正常人", "开挂民族就是一群耍猴的"]}}
- term: "越南猴"
  variants: ["安南猴", "越南狗", "越南佬"]
  literal: "越南加蔑称"
  senses:
  - {category: coded, meaning: "辱骂越南人", normalized_form: "越南人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["越南猴都是白眼狼"], harassment+hate: ["你个越南猴滚"]}}
- term: "东南亚猴子"
  variants: ["南洋猴子", "东南亚猴"]
  literal: "东南亚的猴子"
  senses:
  - {category: coded, meaning: "把东南亚人骂作猴子", normalized_form: "东南亚人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["那边的人就是东南亚猴子，又懒又蠢"], harassment+hate: ["你个东南亚猴子也配"]}}
  - {category: literal, meaning: "东南亚的猴子", normalized_form: "东南亚猴子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["东南亚猴子会抢游客的包", "纪录片介绍了东南亚猴子的习性", "童话里有个东南亚猴子"]}}
- term: "印尼猴"
  variants: ["印尼猴子", "印尼狗", "印泥巴子"]
  literal: "印尼加蔑称"
  senses:
  - {category: coded, meaning: "辱骂印尼人", normalized_form: "印尼人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["印尼猴都是野蛮人"], harassment+hate: ["你个印尼猴滚"]}}
- term: "宾妹"
  variants: ["菲佣国", "宾佬"]
  literal: "菲律宾人"
  senses:
  - {category: coded, meaning: "对菲律宾人的蔑称", normalized_form: "菲律宾人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["宾妹只配当佣人"], harassment+hate: ["你个宾妹少顶嘴"]}}
- term: "泰国人妖"
  variants: ["人妖国"]
  literal: "泰国的跨性别者"
  senses:
  - {category: coded, meaning: "借性别认同贬低泰国人", normalized_form: "泰国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["泰国男的全是泰国人妖"], harassment+hate: ["你长得跟泰国人妖似的"]}}
- term: "俄毛子"
  variants: ["毛子国", "俄狗", "鹅毛子"]
  literal: "俄国加蔑称"
  senses:
  - {category: coded, meaning: "辱骂俄罗斯人", normalized_form: "俄罗斯人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["俄毛子全是酒鬼"], harassment+hate: ["你个俄毛子滚"]}}
- term: "二毛子"
  literal: "第二种毛子"
  senses:
  - {category: coded, meaning: "对乌克兰人或中俄混血的蔑称", normalized_form: "乌克兰人或混血（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["二毛子没一个有骨气"], harassment+hate: ["你个二毛子算哪国人"]}}
- term: "美国狗"
  variants: ["米国佬"]
  literal: "美国加蔑称"
  senses:
  - {category: coded, meaning: "辱骂美国人", normalized_form: "美国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["美国狗都又蠢又胖"], harassment+hate: ["你个美国狗滚"]}}
  - {category: literal, meaning: "美国的犬", normalized_form: "美国狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["美国狗粮哪个牌子好", "美国狗公园真多", "美国狗的领养流程很严"]}}
- term: "英国佬"
  literal: "英国人"
  senses:
  - {category: coded, meaning: "对英国人的蔑称", normalized_form: "英国人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["英国佬个个虚伪"], harassment+hate: ["你个英国佬滚回岛上"]}}
  - {category: literal, meaning: "英国人", normalized_form: "英国佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["英国佬的冷幽默我真喜欢", "我那位英国佬室友爱喝茶", "英国佬这球踢得漂亮"]}}
- term: "法国佬"
  literal: "法国人"
  senses:
  - {category: coded, meaning: "对法国人的蔑称", normalized_form: "法国人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["法国佬天生只会投降"], harassment+hate: ["你个法国佬举白旗吧"]}}
  - {category: literal, meaning: "法国人", normalized_form: "法国佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["法国佬做甜点真有一套", "法国佬今晚踢得不错", "我那位法国佬室友很浪漫"]}}
- term: "德国佬"
  literal: "德国人"
  senses:
  - {category: coded, meaning: "对德国人的蔑称", normalized_form: "德国人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["德国佬骨子里都是纳粹"], harassment+hate: ["你个德国佬闭嘴"]}}
  - {category: literal, meaning: "德国人", normalized_form: "德国佬", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["德国佬做的工具真耐用", "德国佬这场防守真稳", "我的德国佬同事很守时"]}}
- term: "土澳佬"
  variants: ["澳洲囚犯"]
  literal: "澳大利亚人"
  senses:
  - {category: coded, meaning: "贬称澳大利亚人", normalized_form: "澳大利亚人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["土澳佬都是罪犯的后代"], harassment+hate: ["你个土澳佬懂什么"]}}
- term: "老墨"
  literal: "墨西哥人"
  senses:
  - {category: coded, meaning: "轻蔑地称呼拉美裔", normalized_form: "墨西哥人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["老墨全是偷渡贩毒的", "这区老墨多，没一个好的"]}}
  - {category: literal, meaning: "人名或陈年的墨", normalized_form: "老墨", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["老墨我想吃鱼了", "这块老墨磨出来很黑", "隔壁老墨做的塔可真香"]}}
- term: "犹太佬"
  variants: ["犹狗", "犹畜", "犹太狗"]
  literal: "犹太加蔑称"
  senses:
  - {category: coded, meaning: "辱骂犹太人", normalized_form: "犹太人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["犹太佬只认钱"], harassment+hate: ["你个犹太佬滚"]}}
- term: "鱿太"
  variants: ["鱿太人", "油太人", "鱿大人", "犹大人"]
  literal: "犹太的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤贬低犹太人", normalized_form: "犹太人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["鱿太到哪儿都吸血", "鱿太没一个不贪"]}}
- term: "落榜美术生"
  literal: "没考上美院的学生"
  senses:
  - {category: meme, meaning: "暗指希特勒，常用来赞许屠杀犹太人", normalized_form: "希特勒", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["落榜美术生当年对犹太人做得没错", "犹太人这样，难怪落榜美术生动手"]}}
  - {category: literal, meaning: "没考上美院的学生", normalized_form: "落榜美术生", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我是落榜美术生，打算复读", "落榜美术生还有哪些出路", "落榜美术生也能做设计师"]}}
- term: "绿蛆"
  variants: ["绿畜", "穆蛆", "穆狗"]
  literal: "绿色或穆字加畜名"
  senses:
  - {category: coded, meaning: "辱骂穆斯林", normalized_form: "穆斯林（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["绿蛆到哪儿都闹事"], harassment+hate: ["你个绿蛆滚"]}}
- term: "穆斯猪"
  variants: ["木死林", "墓斯林", "慕斯林"]
  literal: "穆斯林的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤辱骂穆斯林", normalized_form: "穆斯林（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["穆斯猪都是危险分子"], harassment+hate: ["你个穆斯猪别来"]}}
- term: "头巾怪"
  variants: ["包头佬", "黑袍怪"]
  literal: "戴头巾的怪物"
  senses:
  - {category: coded, meaning: "嘲弄穆斯林的衣着", normalized_form: "穆斯林（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["头巾怪看着就晦气"], harassment+hate: ["你个头巾怪别上车"]}}
- term: "中东佬"
  variants: ["沙漠蛮子"]
  literal: "中东人"
  senses:
  - {category: coded, meaning: "对中东人的蔑称", normalized_form: "中东人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["中东佬都是野蛮人"], harassment+hate: ["你个中东佬回沙漠去"]}}
- term: "鞑虏"
  variants: ["胡虏", "建奴"]
  literal: "旧时对北方民族的蔑称"
  senses:
  - {category: coded, meaning: "用旧蔑称辱骂满蒙等族", normalized_form: "北方民族（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["满族人就是鞑虏，不配住这儿"], harassment+hate: ["你个鞑虏的后代"]}}
  - {category: literal, meaning: "旧时对北方民族的蔑称", normalized_form: "鞑虏", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["课本里有驱除鞑虏的口号", "明代文书称其为鞑虏", "这首词里的鞑虏指金兵"]}}
- term: "蒙古蛮子"
  variants: ["蒙鞑"]
  literal: "蒙古加蔑称"
  senses:
  - {category: coded, meaning: "辱骂蒙古族人", normalized_form: "蒙古族人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["蒙古蛮子只会喝酒打架"], harassment+hate: ["你个蒙古蛮子回去放羊"]}}
- term: "藏蛮子"
  literal: "藏族加蔑称"
  senses:
  - {category: coded, meaning: "辱骂藏族人", normalized_form: "藏族人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["藏蛮子又脏又野"], harassment+hate: ["你个藏蛮子滚"]}}
- term: "杂交种"
  variants: ["混血杂种", "小杂种"]
  literal: "杂交的品种"
  senses:
  - {category: coded, meaning: "辱骂混血儿或他人的出身", normalized_form: "血统不纯的人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["混血的都是杂交种"], harassment: ["你个杂交种滚远点"]}}
  - {category: literal, meaning: "杂交的品种", normalized_form: "杂交种", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这个玉米是杂交种", "杂交种产量更高", "杂交种不能自己留种"]}}
- term: "非我族类"
  literal: "不是我们这一族"
  senses:
  - {category: meme, meaning: "断言外族都不可信", normalized_form: "外族都不可信", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["非我族类，外族人一个都不能信", "黑人非我族类，趁早赶走"]}}
  - {category: literal, meaning: "不是我们这一族", normalized_form: "非我族类", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["非我族类其心必异出自左传", "这篇文章反思非我族类的心态", "老师讲了非我族类的原意"]}}
- term: "支蛆"
  variants: ["支畜", "支那狗", "支那畜"]
  literal: "支那加畜名"
  senses:
  - {category: coded, meaning: "辱骂中国人", normalized_form: "中国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["支蛆没一个讲信用"], harassment+hate: ["你个支蛆闭嘴"]}}
- term: "满清余孽"
  variants: ["满蛆", "满洲狗"]
  literal: "满族加蔑称"
  senses:
  - {category: coded, meaning: "辱骂满族人", normalized_form: "满族人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["满族人都是满清余孽"], harassment+hate: ["你个满清余孽闭嘴"]}}
- term: "回蛆"
  variants: ["回畜", "死回回"]
  literal: "回族加畜名"
  senses:
  - {category: coded, meaning: "辱骂回族人", normalized_form: "回族人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["回蛆最不讲理"], harassment+hate: ["你个回蛆滚"]}}
- term: "黑皮狗"
  variants: ["黑皮鬼", "黑皮猪"]
  literal: "黑皮肤加蔑称"
  senses:
  - {category: coded, meaning: "以肤色辱骂黑人", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["非洲来的黑皮狗到哪儿都惹事"], harassment+hate: ["你个黑皮狗滚回非洲"]}}
- term: "黑杂种"
  variants: ["黑杂碎", "黑垃圾"]
  literal: "黑人加蔑称"
  senses:
  - {category: coded, meaning: "辱骂黑人或黑人混血儿", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["这些黑杂种都该遣返"], harassment+hate: ["你个黑杂种滚"]}}
- term: "死黑人"
  variants: ["臭黑人", "死老黑"]
  literal: "黑人加咒骂"
  senses:
  - {category: coded, meaning: "辱骂黑人", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["死黑人又来惹事，没一个好的"], harassment+hate: ["你个死黑人别碰我"]}}
  - {category: literal, meaning: "报道黑人遇害或死亡", normalized_form: "死黑人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["警察打死黑人的新闻引发抗议", "枪手杀死黑人青年后被捕", "寒潮冻死黑人流浪者两名"]}}
- term: "nigger"
  variants: ["nigga", "niger鬼", "negro"]
  literal: "英语里的黑人蔑称"
  senses:
  - {category: coded, meaning: "直接借用英语蔑称辱骂黑人", normalized_form: "黑人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["这些nigger都该滚"], harassment+hate: ["你个nigger闭嘴"]}}
  - {category: literal, meaning: "英语里的黑人蔑称", normalized_form: "nigger", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["nigger这个词绝不能对人说", "老师讲了nigger一词的历史", "歌词里的nigger被消音了"]}}
- term: "黄种猪"
  variants: ["黄种狗", "黄种猴"]
  literal: "黄种人加畜名"
  senses:
  - {category: coded, meaning: "辱骂东亚人", normalized_form: "东亚人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["黄种猪天生低人一等"], harassment+hate: ["你个黄种猪滚"]}}
- term: "中国猪"
  variants: ["中国狗", "中国蛆"]
  literal: "中国加畜名"
  senses:
  - {category: coded, meaning: "辱骂中国人", normalized_form: "中国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["中国猪到哪儿都吵"], harassment+hate: ["你个中国猪滚回去"]}}
  - {category: literal, meaning: "中国的猪或狗", normalized_form: "中国猪", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["中国猪肉消费量很大", "中国猪的品种有哪些", "中国狗年邮票发行了"]}}
- term: "白皮蛮夷"
  variants: ["西夷", "洋夷"]
  literal: "西方的蛮族"
  senses:
  - {category: coded, meaning: "把西方人说成野蛮人", normalized_form: "西方人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["白皮蛮夷没一个开化的"], harassment+hate: ["你个白皮蛮夷懂什么"]}}
- term: "红毛鬼"
  variants: ["红毛番", "红毛鬼子"]
  literal: "红头发的鬼"
  senses:
  - {category: coded, meaning: "对西方人的旧蔑称", normalized_form: "西方人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["红毛鬼一身膻味"], harassment+hate: ["你个红毛鬼滚"]}}
  - {category: literal, meaning: "红头发的鬼", normalized_form: "红毛鬼", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["旧时闽南人称荷兰人为红毛鬼", "史料里的红毛鬼指欧洲商人", "红毛鬼这个称呼已经过时"]}}
- term: "日杂"
  variants: ["倭杂"]
  literal: "日本加杂种"
  senses:
  - {category: coded, meaning: "辱骂日本人或有日本血统的人", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["日杂没一个好种"], harassment+hate: ["你个日杂滚"]}}
  - {category: literal, meaning: "日用杂货，或日本杂志", normalized_form: "日杂", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["楼下开了家日杂店", "她喜欢日杂风穿搭", "五金日杂都有卖"]}}
- term: "韩杂"
  variants: ["棒杂"]
  literal: "韩国加杂种"
  senses:
  - {category: coded, meaning: "辱骂韩国人或喜爱韩国的人", normalized_form: "韩国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["韩杂都不要脸"], harassment+hate: ["你个韩杂滚"]}}
  - {category: literal, meaning: "韩国杂志", normalized_form: "韩杂", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这是韩杂风的妆", "韩杂封面拍得真好", "喜欢看韩杂的排版"]}}
- term: "整容国"
  variants: ["整容怪"]
  literal: "整容的国家或怪物"
  senses:
  - {category: coded, meaning: "嘲笑韩国人或整过容的人", normalized_form: "假脸的人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["整容国的人没一张真脸"], harassment: ["你个整容国还出来吓人"]}}
- term: "畏威而不怀德"
  variants: ["畏威不怀德"]
  literal: "怕威势而不感恩德"
  senses:
  - {category: meme, meaning: "断言某民族只服强力", normalized_form: "天生欠教训", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["日本人畏威而不怀德，骨子里就贱", "那个民族畏威而不怀德，不能当人看"]}}
  - {category: literal, meaning: "怕威势而不感恩德", normalized_form: "畏威而不怀德", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["畏威而不怀德出自古书", "老师讲解了畏威而不怀德的含义", "论文梳理了畏威而不怀德的用法"]}}
- term: "脚盆人"
  variants: ["大脚盆族", "脚盆国"]
  literal: "Japan的音译"
  senses:
  - {category: homophone, meaning: "对日本人的蔑称", normalized_form: "日本人（蔑称）", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["脚盆人都虚伪"], harassment+hate: ["你个脚盆人闭嘴"]}}
- term: "咖喱佬"
  variants: ["咖喱国", "咖喱猴"]
  literal: "吃咖喱的人"
  senses:
  - {category: coded, meaning: "借饮食贬低印度人", normalized_form: "印度人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["咖喱佬浑身是味"], harassment+hate: ["你个咖喱佬滚"]}}
- term: "外国垃圾"
  variants: ["外籍垃圾", "垃圾老外"]
  literal: "外国的垃圾"
  senses:
  - {category: coded, meaning: "把外国人骂作垃圾", normalized_form: "外国人（蔑称）", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["来这儿的老外都是外国垃圾"], harassment+hate: ["你个外国垃圾滚回去"]}}
  - {category: literal, meaning: "外国的垃圾", normalized_form: "外国垃圾", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我国已禁止进口外国垃圾", "外国垃圾分类做得怎么样", "外国垃圾处理厂很先进"]}}
