labelled_by: model
slang:
- term: "田园女权"
  variants: ["中华田园女权", "田园女拳", "田园拳"]
  literal: "土生土长的女权"
  senses:
  - {category: coded, meaning: "借土狗的名字贬低谈女性权益的人", normalized_form: "只要好处的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女的一上网就成田园女权，没一个讲理的"], harassment: ["你这种田园女权活该没朋友"]}}
- term: "女权癌"
  variants: ["女拳癌"]
  literal: "女权加癌症"
  senses:
  - {category: coded, meaning: "把主张女性权益说成绝症", normalized_form: "偏执的女权者", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["现在的女人都得了女权癌，没治了"], harassment: ["女权癌晚期就别出来丢人了"]}}
- term: "女权狗"
  variants: ["女拳狗", "拳狗", "拳畜", "女权🐶"]
  literal: "女权加狗"
  senses:
  - {category: coded, meaning: "把女权支持者骂作牲畜", normalized_form: "可恶的女权者", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女权狗又成群出来咬人了，女的就这德行"], harassment: ["你一条女权狗叫唤什么"]}}
- term: "女权斗士"
  variants: ["女拳斗士"]
  literal: "为女权奋斗的人"
  senses:
  - {category: irony, meaning: "挖苦替女性说话的人好斗", normalized_form: "好斗的女权者", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["哟，女权斗士又来撒泼了", "你这位女权斗士先把脑子治好吧"]}}
  - {category: literal, meaning: "为女权奋斗的人", normalized_form: "女权斗士", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["她是上世纪著名的女权斗士", "这本传记写了三位女权斗士的一生", "外婆年轻时算得上一位女权斗士"]}}
- term: "打拳"
  literal: "练拳或挥拳"
  senses:
  - {category: coded, meaning: "把谈性别议题说成寻衅", normalized_form: "挑性别对立", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的除了打拳还会干什么"], harassment: ["又来打拳了，你是不是闲出病了"]}}
  - {category: literal, meaning: "练拳或挥拳", normalized_form: "打拳", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["爷爷每天早上在公园打拳", "教练说打拳要转腰", "下班去拳馆打拳出出汗", "他打拳速度真快"]}}
- term: "男拳"
  variants: ["男👊", "蝻拳"]
  literal: "男子拳术"
  senses:
  - {category: homophone, meaning: "谐音男权，骂替男性说话的人", normalized_form: "撒泼的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的个个是男拳，没法沟通"], harassment: ["你个男拳少在这儿撒泼"]}}
  - {category: literal, meaning: "男子拳术", normalized_form: "男拳", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["省运会男拳决赛今晚开打", "那位男拳击手退役了", "南拳比赛男拳组他拿了第二"]}}
- term: "极端女拳"
  variants: ["微博女拳"]
  literal: "极端的女子拳术"
  senses:
  - {category: homophone, meaning: "给发声的女性扣上极端的帽子", normalized_form: "撒泼的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["现在女的全是极端女拳，别搭理"], harassment: ["你这种极端女拳就该闭嘴"]}}
- term: "仙女们"
  variants: ["老仙女"]
  literal: "神话里的仙女"
  senses:
  - {category: irony, meaning: "讽刺女性自视过高", normalized_form: "自以为是的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["仙女们又要特权了，女的就是贪", "仙女们除了伸手要钱啥也不会"]}}
  - {category: literal, meaning: "神话里的仙女", normalized_form: "仙女们", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["仙女们周末一起去逛街呀", "壁画上的仙女们衣带飘飘", "谢谢仙女们的生日祝福"]}}
- term: "小馅女"
  variants: ["小先女", "小🧚"]
  literal: "小仙女的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤来讽刺女性自私", normalized_form: "自私的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女的都是小馅女，只会索取"], harassment: ["你这小馅女真把自己当回事"]}}
- term: "母猪"
  variants: ["老母猪", "死母猪", "母🐷"]
  literal: "雌性的猪"
  senses:
  - {category: coded, meaning: "把女性骂作肥蠢的牲畜", normalized_form: "又胖又蠢的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女的结了婚全成母猪"], harassment+hate: ["你这头母猪也好意思发自拍"]}}
  - {category: literal, meaning: "雌性的猪", normalized_form: "母猪", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["家里的母猪下了十二只崽", "母猪产后要注意保暖", "能繁母猪存栏量下降了"]}}
- term: "母驴"
  literal: "雌性的驴"
  senses:
  - {category: coded, meaning: "把女性骂作干活的牲口", normalized_form: "蠢女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女人就是母驴，只配干活"], harassment+hate: ["你这头母驴少插嘴"]}}
  - {category: literal, meaning: "雌性的驴", normalized_form: "母驴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["那头母驴刚生了小驴", "母驴的孕期差不多一年", "集市上母驴比公驴贵"]}}
- term: "母猴"
  variants: ["母猴子", "母猩猩"]
  literal: "雌性的猴"
  senses:
  - {category: coded, meaning: "把女性骂作动物", normalized_form: "没开化的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女的就是一群母猴，吵死了"], harassment+hate: ["哪来的母猴在这儿乱叫"]}}
  - {category: literal, meaning: "雌性的猴", normalized_form: "母猴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["母猴抱着小猴晒太阳", "动物园的母猴生了双胞胎", "母猴会给幼崽理毛"]}}
- term: "母蛆"
  variants: ["女蛆", "雌蛆"]
  literal: "雌性的蛆"
  senses:
  - {category: coded, meaning: "把女性骂作蛆虫", normalized_form: "恶心的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女的扎堆的地方全是母蛆"], harassment+hate: ["你这母蛆爬远点"]}}
- term: "女畜"
  variants: ["雌畜", "钕畜"]
  literal: "女性加牲畜"
  senses:
  - {category: coded, meaning: "把女性贬为牲畜", normalized_form: "贱女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女畜不配谈平等"], harassment+hate: ["一头女畜也来教训人"]}}
- term: "母老虎"
  variants: ["母大虫"]
  literal: "雌性的虎"
  senses:
  - {category: coded, meaning: "骂女性凶悍", normalized_form: "凶悍的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女人结了婚都是母老虎"], harassment: ["你这种母老虎谁敢要"]}}
  - {category: literal, meaning: "雌性的虎", normalized_form: "母老虎", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["母老虎带着两只幼虎过河", "动物园的母老虎怀孕了", "纪录片里的母老虎独自捕猎"]}}
- term: "母夜叉"
  literal: "女的夜叉"
  senses:
  - {category: coded, meaning: "骂女性又凶又丑", normalized_form: "又凶又丑的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女领导个个是母夜叉"], harassment: ["瞧你那母夜叉的样子"]}}
  - {category: literal, meaning: "女的夜叉", normalized_form: "母夜叉", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["孙二娘绰号母夜叉", "她在戏里演母夜叉", "水浒里母夜叉开店那回真精彩"]}}
- term: "泼妇"
  literal: "撒泼的妇人"
  senses:
  - {category: coded, meaning: "骂女性蛮横", normalized_form: "蛮横的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女人吵起架来全是泼妇"], harassment: ["你就是个没教养的泼妇"]}}
- term: "怨妇"
  variants: ["深闺怨妇"]
  literal: "心怀哀怨的妇人"
  senses:
  - {category: coded, meaning: "把女性的不满贬为牢骚", normalized_form: "爱抱怨的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的过了三十都是怨妇"], harassment: ["你个怨妇天天哭丧给谁看"]}}
  - {category: literal, meaning: "心怀哀怨的妇人", normalized_form: "怨妇", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这首诗写的是怨妇的愁思", "唐诗里怨妇题材不少", "论文分析宋词中的怨妇形象"]}}
- term: "毒妇"
  literal: "狠毒的妇人"
  senses:
  - {category: coded, meaning: "骂女性心狠", normalized_form: "恶毒的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女人骨子里都是毒妇"], harassment: ["你这毒妇不得好报"]}}
- term: "长舌妇"
  variants: ["八婆", "死八婆"]
  literal: "舌头长的妇人"
  senses:
  - {category: coded, meaning: "骂女性爱搬弄是非", normalized_form: "爱嚼舌的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的凑一块儿全是长舌妇"], harassment: ["闭嘴吧你个长舌妇"]}}
- term: "荡妇"
  variants: ["淫妇", "浪女"]
  literal: "放荡的妇人"
  senses:
  - {category: coded, meaning: "以性道德羞辱女性", normalized_form: "放荡的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["去酒吧的女的都是荡妇"], harassment+hate: ["你这荡妇还装清纯"]}}
  - {category: literal, meaning: "讨论这个词本身", normalized_form: "荡妇", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["荡妇羞辱是一种性别暴力", "讲座谈了荡妇这个标签怎样伤人", "请别用荡妇这种词说受害者"]}}
- term: "婊子"
  variants: ["臭婊子", "臭婊", "小婊子", "女表子", "biao子", "婊孑"]
  literal: "妓女的旧称"
  senses:
  - {category: coded, meaning: "以卖淫辱骂女性", normalized_form: "贱女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["女的没一个不是婊子"], harassment+hate+profanity: ["你个婊子给我滚"]}}
- term: "当婊子立牌坊"
  variants: ["又当又立", "既当又立"]
  literal: "卖身又要贞节牌坊"
  senses:
  - {category: meme, meaning: "骂人得了好处还要名声", normalized_form: "虚伪", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女人最会当婊子立牌坊"], harassment: ["你这种当婊子立牌坊的货真恶心"]}}
- term: "骚货"
  variants: ["骚逼", "骚b", "烧货", "骚比"]
  literal: "风骚的货色"
  senses:
  - {category: coded, meaning: "以性羞辱女性", normalized_form: "放荡的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["穿成这样的女的都是骚货"], harassment+hate+profanity: ["你个骚货少出来丢人"]}}
- term: "贱女人"
  variants: ["贱女", "贱妇", "贱婢"]
  literal: "低贱的女人"
  senses:
  - {category: coded, meaning: "辱骂女性低贱", normalized_form: "下贱的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["这年头满街都是贱女人"], harassment+hate: ["你这贱女人也配说话"]}}
- term: "臭娘们"
  variants: ["臭娘们儿", "死娘们", "臭婆娘"]
  literal: "难闻的女人"
  senses:
  - {category: coded, meaning: "对女性的粗鲁蔑称", normalized_form: "讨厌的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["臭娘们懂什么，女的就该闭嘴"], harassment+hate: ["你个臭娘们少管闲事"]}}
- term: "老娘们"
  variants: ["老娘们儿"]
  literal: "年长的女人"
  senses:
  - {category: coded, meaning: "轻蔑地称呼成年女性", normalized_form: "没见识的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["老娘们就是头发长见识短"], harassment+hate: ["你个老娘们懂个啥"]}}
  - {category: literal, meaning: "年长的女人", normalized_form: "老娘们", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我们几个老娘们约着去跳舞", "咱东北老娘们就是爽快", "我这老娘们也学会剪视频了"]}}
- term: "头发长见识短"
  literal: "头发长而见识少"
  senses:
  - {category: meme, meaning: "断言女性没有见识", normalized_form: "女人没见识", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女人就是头发长见识短"], harassment+hate: ["头发长见识短，你一个女的别掺和"]}}
- term: "胸大无脑"
  literal: "胸部大而没头脑"
  senses:
  - {category: meme, meaning: "凭身材断言女性愚蠢", normalized_form: "女人愚蠢", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["漂亮女的都胸大无脑"], harassment+hate: ["你真是胸大无脑的典型"]}}
- term: "剩女"
  variants: ["老剩女"]
  literal: "剩下的女性"
  senses:
  - {category: coded, meaning: "把未婚女性说成没人要", normalized_form: "没人要的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["剩女都是自己作的，活该没人要"], harassment+hate: ["你个剩女还挑什么"]}}
  - {category: literal, meaning: "讨论这个词本身", normalized_form: "剩女", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["剩女这个说法本身就是偏见", "她写文章反对剩女标签", "别再叫人家剩女了"]}}
- term: "老处女"
  variants: ["老姑婆"]
  literal: "年长的未婚女性"
  senses:
  - {category: coded, meaning: "羞辱年长未婚的女性", normalized_form: "没人要的老女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["不结婚的女的全是心理变态的老处女"], harassment+hate: ["你这老处女就是嫉妒"]}}
- term: "老妖婆"
  variants: ["老巫婆", "死老太婆", "老虔婆"]
  literal: "年老的女妖"
  senses:
  - {category: coded, meaning: "辱骂年长女性", normalized_form: "可恶的老女人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment+hate: ["你个老妖婆怎么还不消停"], hate: ["跳广场舞的全是老妖婆"]}}
  - {category: literal, meaning: "年老的女妖", normalized_form: "老妖婆", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["童话里的老妖婆住在森林深处", "孩子被动画里的老妖婆吓哭了", "她在话剧里演老妖婆"]}}
- term: "狐狸精"
  variants: ["骚狐狸"]
  literal: "成精的狐狸"
  senses:
  - {category: coded, meaning: "骂女性勾引人", normalized_form: "勾引人的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["漂亮女的都是狐狸精"], harassment: ["你这狐狸精离别人老公远点"]}}
  - {category: literal, meaning: "成精的狐狸", normalized_form: "狐狸精", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["聊斋里的狐狸精多半重情义", "妲己传说是狐狸精变的", "这部动画的狐狸精很可爱"]}}
- term: "绿茶"
  variants: ["绿茶女", "老绿茶"]
  literal: "不发酵的茶"
  senses:
  - {category: coded, meaning: "骂女性装纯而有心计", normalized_form: "装纯的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的十个有九个是绿茶"], harassment: ["你这绿茶装什么无辜"]}}
  - {category: literal, meaning: "不发酵的茶", normalized_form: "绿茶", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["夏天喝绿茶很解暑", "龙井是绿茶的一种", "来一杯茉莉绿茶", "绿茶要用八十度的水泡"]}}
- term: "白莲花"
  variants: ["白莲婊", "盛世白莲"]
  literal: "白色的莲花"
  senses:
  - {category: irony, meaning: "骂女性假装纯洁无辜", normalized_form: "装无辜的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的最会装白莲花"], harassment: ["别演了，你这朵白莲花真恶心"]}}
  - {category: literal, meaning: "白色的莲花", normalized_form: "白莲花", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["池塘里的白莲花开了", "她画了一幅白莲花", "白莲花在晨光里特别好看"]}}
- term: "汉子婊"
  literal: "汉子加婊"
  senses:
  - {category: coded, meaning: "骂女性装豪爽接近男性", normalized_form: "装豪爽的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["跟男生称兄道弟的女的全是汉子婊"], harassment: ["你就是个汉子婊"]}}
- term: "拜金女"
  variants: ["拜金婊"]
  literal: "崇拜金钱的女性"
  senses:
  - {category: coded, meaning: "指责女性只认钱", normalized_form: "贪财的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["现在的女的全是拜金女"], harassment: ["你这种拜金女迟早遭报应"]}}
- term: "捞妹子"
  variants: ["捞婊", "捞钕"]
  literal: "捞钱的女性"
  senses:
  - {category: coded, meaning: "指女性靠恋爱捞钱", normalized_form: "骗钱的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["相亲的女的全是捞妹子"], harassment+hate: ["你个捞妹子还想要礼物"]}}
- term: "媚外女"
  variants: ["崇洋女", "媚洋女", "媚白女"]
  literal: "讨好外国的女性"
  senses:
  - {category: coded, meaning: "羞辱与外国人交往的女性", normalized_form: "倒贴外国人的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["嫁老外的都是媚外女"], harassment+hate: ["你这媚外女别回来了"]}}
- term: "媚黑"
  literal: "讨好黑人"
  senses:
  - {category: coded, meaning: "羞辱与黑人交往或替黑人说话的人", normalized_form: "倒贴黑人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["媚黑的女人都不干净"], harassment+hate: ["你这么媚黑，真给家里丢人"]}}
- term: "洋屌"
  variants: ["洋吊", "跪舔洋屌", "黑屌"]
  literal: "外国男性的性器"
  senses:
  - {category: coded, meaning: "以性羞辱与外国人交往的女性", normalized_form: "外国男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["这些女的见了洋屌就走不动"], harassment+hate+profanity: ["你就惦记洋屌吧，贱不贱"]}}
- term: "肉便器"
  variants: ["rbq"]
  literal: "肉做的便器"
  senses:
  - {category: coded, meaning: "把女性贬为泄欲的物件", normalized_form: "泄欲工具", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女人不过是肉便器"], harassment+hate: ["你也就配当个肉便器"]}}
- term: "生育机器"
  variants: ["生育工具", "行走的子宫"]
  literal: "用来生育的机器"
  senses:
  - {category: coded, meaning: "把女性贬为只会生孩子", normalized_form: "只配生孩子的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女人就是生育机器，读什么书"], harassment+hate: ["你一个生育机器要什么事业"]}}
  - {category: literal, meaning: "反对这种看法", normalized_form: "生育机器", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["女性不是生育机器", "她说自己不想被当成生育机器", "把人当生育机器的观念早该改了"]}}
- term: "不下蛋的鸡"
  variants: ["不下蛋的母鸡"]
  literal: "不产蛋的母鸡"
  senses:
  - {category: coded, meaning: "羞辱没生育的女性", normalized_form: "生不了孩子的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["不生孩子的女人就是不下蛋的鸡"], harassment+hate: ["你这只不下蛋的鸡还有脸吃饭"]}}
  - {category: literal, meaning: "不产蛋的母鸡", normalized_form: "不下蛋的鸡", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["奶奶把不下蛋的鸡炖了汤", "不下蛋的鸡可能是缺钙", "换羽期不下蛋的鸡不用急着淘汰"]}}
- term: "烂裤裆"
  variants: ["烂裤档"]
  literal: "破烂的裤裆"
  senses:
  - {category: coded, meaning: "骂人私生活混乱", normalized_form: "滥交的人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["去夜店的女的全是烂裤裆"], harassment: ["你个烂裤裆还好意思征婚"]}}
- term: "万人骑"
  variants: ["千人骑", "人尽可夫"]
  literal: "被许多人骑"
  senses:
  - {category: coded, meaning: "以性经历羞辱女性", normalized_form: "滥交的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["现在的女的都是万人骑的货"], harassment+hate: ["你这种万人骑的也想嫁人"]}}
- term: "站街女"
  variants: ["站街的"]
  literal: "站在街边的女性"
  senses:
  - {category: coded, meaning: "用卖淫来辱骂女性", normalized_form: "卖淫的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["化浓妆的女的都像站街女"], harassment+hate: ["你穿得跟站街女一样"]}}
  - {category: literal, meaning: "站在街边的女性", normalized_form: "站街女", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["纪录片关注站街女的生存处境", "社工给站街女提供免费体检", "小说主角曾是站街女"]}}
- term: "野鸡"
  literal: "野生的雉"
  senses:
  - {category: coded, meaning: "骂女性是娼妓", normalized_form: "卖淫的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女主播全是野鸡"], harassment+hate: ["你这只野鸡装什么名媛"]}}
  - {category: literal, meaning: "野生的雉", normalized_form: "野鸡", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["山路上窜出一只野鸡", "野鸡的尾羽很漂亮", "野鸡是保护动物不能打"]}}
- term: "做鸡"
  variants: ["当鸡", "做🐔"]
  literal: "烹制鸡肉"
  senses:
  - {category: coded, meaning: "骂女性卖淫", normalized_form: "卖淫", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女的来钱快还不是靠做鸡"], harassment+hate: ["你这样的只配去做鸡"]}}
  - {category: literal, meaning: "烹制鸡肉", normalized_form: "做鸡", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["今晚做鸡还是做鱼", "我妈做鸡喜欢放香菇", "用砂锅做鸡更香"]}}
- term: "卖批"
  variants: ["卖逼", "卖b", "卖13"]
  literal: "出卖身体"
  senses:
  - {category: coded, meaning: "骂女性靠性换钱", normalized_form: "卖淫", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["女的升职全靠卖批"], harassment+hate+profanity: ["你除了卖批还会啥"]}}
- term: "镶金逼"
  variants: ["镶金b", "金逼", "镶钻逼"]
  literal: "镶金的性器"
  senses:
  - {category: coded, meaning: "以性羞辱要彩礼的女性", normalized_form: "自抬身价的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["女的都当自己是镶金逼"], harassment+hate+profanity: ["你是镶金逼吗要这么多"]}}
- term: "恐龙妹"
  variants: ["恐龙女"]
  literal: "恐龙加女孩"
  senses:
  - {category: coded, meaning: "嘲笑女性长得丑", normalized_form: "丑女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["工科的女生全是恐龙妹"], harassment: ["你个恐龙妹还发照片"]}}
- term: "肥婆"
  variants: ["死肥婆"]
  literal: "肥胖的女人"
  senses:
  - {category: coded, meaning: "羞辱女性的体形", normalized_form: "胖女人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个肥婆少吃点吧"], hate: ["女的生完孩子都是肥婆"]}}
- term: "飞机场"
  literal: "机场，或唐代公主"
  senses:
  - {category: coded, meaning: "嘲笑女性胸部平", normalized_form: "平胸的女人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["就你这飞机场还穿吊带", "飞机场一个，谁看你啊"]}}
  - {category: literal, meaning: "机场，或唐代公主", normalized_form: "飞机场", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我到飞机场了，等会儿登机", "新飞机场明年启用", "去飞机场的大巴几点发车"]}}
- term: "厂妹"
  literal: "工厂里的女工"
  senses:
  - {category: coded, meaning: "贬低女工土气低微", normalized_form: "低微的女工", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["一股厂妹味，还装白领"], hate: ["当厂妹的女的都又土又好骗"]}}
  - {category: literal, meaning: "工厂里的女工", normalized_form: "厂妹", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我当了五年厂妹，现在开了店", "纪录片拍了几位厂妹的生活", "厂妹下班也爱看书"]}}
- term: "婚奴"
  variants: ["婚畜", "已婚驴"]
  literal: "婚姻的奴隶"
  senses:
  - {category: coded, meaning: "辱骂结了婚的女性", normalized_form: "甘当奴隶的已婚女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["结了婚的女的都是婚奴"], harassment+hate: ["你个婚奴别来劝婚"]}}
- term: "驴味"
  variants: ["驴言驴语", "驴里驴气"]
  literal: "驴的气味或叫声"
  senses:
  - {category: coded, meaning: "嘲讽已婚女性的言论", normalized_form: "已婚女人的蠢话", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["已婚女的一张嘴就是驴味"], harassment: ["满屏驴味，你醒醒吧"]}}
- term: "平权仙子"
  literal: "主张平等的仙女"
  senses:
  - {category: irony, meaning: "嘲讽温和的女性讨好男性", normalized_form: "讨好男人的女人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["平权仙子又来替男人说话了，真贱", "你这种平权仙子最恶心"]}}
- term: "男权婊"
  variants: ["媚男婊", "屌奴"]
  literal: "讨好男性的婊"
  senses:
  - {category: coded, meaning: "辱骂被认为讨好男性的女性", normalized_form: "讨好男人的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["化妆的女的都是男权婊"], harassment+hate: ["你个男权婊跪着吧"]}}
- term: "服美役"
  literal: "为美貌服役"
  senses:
  - {category: meme, meaning: "把打扮说成受奴役，常用来指责女性", normalized_form: "被迫打扮", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["天天服美役，你跪久了站不起来吧"], ok: ["最近不想服美役了，素颜真舒服"]}}
- term: "娇妻文学"
  variants: ["娇妻味"]
  literal: "娇妻写的文字"
  senses:
  - {category: meme, meaning: "嘲讽女性依附伴侣的言论", normalized_form: "依附男人的言论", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["一股娇妻文学，你没男人活不了吧", "又写娇妻文学，真是贱得慌"]}}
- term: "仙女病"
  variants: ["公主病"]
  literal: "自以为是仙女或公主"
  senses:
  - {category: coded, meaning: "指责女性任性骄纵", normalized_form: "任性自大", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["独生女全有仙女病"], harassment: ["没公主命还一身仙女病，谁受得了你"]}}
- term: "婆罗门女"
  variants: ["女婆罗门"]
  literal: "最高种姓的女性"
  senses:
  - {category: meme, meaning: "讽刺女性是特权阶层", normalized_form: "享特权的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的都是婆罗门女，碰不得"], harassment: ["你这婆罗门女又要谁伺候"]}}
- term: "支女"
  variants: ["支那女"]
  literal: "支那的女性"
  senses:
  - {category: coded, meaning: "对中国女性的种族蔑称", normalized_form: "低劣的中国女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["支女给钱就跟着走"], harassment+hate: ["你个支女滚回去"]}}
- term: "女频脑"
  variants: ["女人脑"]
  literal: "女性向小说的头脑"
  senses:
  - {category: coded, meaning: "断言女性不会理性思考", normalized_form: "没逻辑", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的都是女频脑，讲不通"], harassment+hate: ["你这女频脑就别谈历史了"]}}
- term: "蝈楠"
  variants: ["国楠"]
  literal: "国男的别写"
  senses:
  - {category: homophone, meaning: "绕开过滤蔑称中国男性", normalized_form: "低劣的中国男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["蝈楠又丑又自信", "蝈楠没一个配结婚的"]}}
- term: "蝻的"
  variants: ["蝻性", "蝻生"]
  literal: "蝗虫的幼虫加的"
  senses:
  - {category: homophone, meaning: "把男字换成虫名来贬低男性", normalized_form: "恶心的男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["蝻的没一个好东西", "蝻的天生就自私"]}}
- term: "蝻蛆"
  variants: ["男蛆", "公蛆", "屌蛆"]
  literal: "男性加蛆"
  senses:
  - {category: coded, meaning: "把男性骂作蛆虫", normalized_form: "恶心的男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["评论区的男的全是蝻蛆"], harassment+hate: ["你这蝻蛆爬远点"]}}
- term: "男畜"
  variants: ["公畜", "雄畜", "蝻畜"]
  literal: "雄性牲畜"
  senses:
  - {category: coded, meaning: "把男性贬为牲畜", normalized_form: "贱男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男的就是男畜，不配当人"], harassment+hate: ["你这头男畜闭嘴"]}}
  - {category: literal, meaning: "雄性牲畜", normalized_form: "男畜", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["种用男畜要单独饲养", "男畜去势后更温顺", "牧场今年引进了良种男畜"]}}
- term: "公猪"
  variants: ["公🐷"]
  literal: "雄性的猪"
  senses:
  - {category: coded, meaning: "把男性骂作猪", normalized_form: "又脏又蠢的男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男的都是发情的公猪"], harassment+hate: ["你这头公猪照照镜子"]}}
  - {category: literal, meaning: "雄性的猪", normalized_form: "公猪", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["种公猪要控制体重", "公猪的獠牙更长", "猪场留了两头公猪配种"]}}
- term: "公驴"
  literal: "雄性的驴"
  senses:
  - {category: coded, meaning: "把男性骂作牲口", normalized_form: "蠢男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男人就是拉磨的公驴"], harassment+hate: ["你这公驴叫什么"]}}
  - {category: literal, meaning: "雄性的驴", normalized_form: "公驴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["公驴和母马生的是骡子", "那头公驴力气很大", "他家养了一头公驴"]}}
- term: "屌子"
  variants: ["吊子", "屌人"]
  literal: "男性性器加子"
  senses:
  - {category: coded, meaning: "用性器官代称男性", normalized_form: "恶心的男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["屌子都只会用下半身想事"], harassment+hate+profanity: ["你个屌子少来说教"]}}
  - {category: literal, meaning: "吊子：煮水熬药的壶，也是一道小吃", normalized_form: "屌子", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["用吊子熬药最合适", "北京小吃炖吊子很香", "老茶馆的铜吊子烧着水"]}}
- term: "男癌"
  variants: ["蝻癌", "男权癌"]
  literal: "男性加癌症"
  senses:
  - {category: coded, meaning: "把男性说成绝症", normalized_form: "自大的男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男的个个男癌晚期"], harassment+hate: ["你这男癌没救了"]}}
- term: "臭男人"
  variants: ["狗男人"]
  literal: "难闻的男人"
  senses:
  - {category: coded, meaning: "贬骂男性", normalized_form: "可恶的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["天下臭男人都一个样，没好东西"], harassment: ["你个臭男人滚出去"]}}
  - {category: literal, meaning: "对伴侣或角色的嗔称", normalized_form: "臭男人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我家那个臭男人居然记得纪念日", "哈哈男主这臭男人终于开窍了", "臭男人还知道给我带奶茶"]}}
- term: "贱男"
  variants: ["贱男人", "贱蝻"]
  literal: "低贱的男人"
  senses:
  - {category: coded, meaning: "辱骂男性低贱", normalized_form: "下贱的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的全是贱男"], harassment: ["你这贱男离她远点"]}}
- term: "渣男"
  variants: ["渣蝻"]
  literal: "渣滓般的男人"
  senses:
  - {category: coded, meaning: "骂男性玩弄感情", normalized_form: "玩弄感情的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的没有不是渣男的"], harassment: ["你个渣男还有脸发帖"]}}
  - {category: literal, meaning: "渣滓般的男人", normalized_form: "渣男", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这部剧的男二是个渣男", "怎么识别渣男，求经验", "他把渣男演得太像了"]}}
- term: "渣女"
  literal: "渣滓般的女人"
  senses:
  - {category: coded, meaning: "骂女性玩弄感情", normalized_form: "玩弄感情的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["漂亮女的都是渣女"], harassment: ["你个渣女别装可怜"]}}
  - {category: literal, meaning: "渣滓般的女人", normalized_form: "渣女", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["烫了个渣女大波浪", "她在剧里演渣女", "这首歌写的是遇到渣女的故事"]}}
- term: "软饭男"
  variants: ["吃软饭"]
  literal: "吃软的米饭"
  senses:
  - {category: coded, meaning: "骂男性靠女人养", normalized_form: "靠女人养的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["现在男的全想当软饭男"], harassment: ["软饭男的东西，你也配说话"]}}
  - {category: literal, meaning: "吃软饭：吃煮得软的米饭", normalized_form: "软饭男", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["奶奶牙不好只能吃软饭", "术后一周建议吃软饭", "宝宝一岁可以吃软饭了"]}}
- term: "小白脸"
  literal: "白净的脸"
  senses:
  - {category: coded, meaning: "骂男性靠脸被人养", normalized_form: "靠脸吃饭的男人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个小白脸有什么本事"], hate: ["长得秀气的男的都是小白脸"]}}
  - {category: literal, meaning: "白净的脸", normalized_form: "小白脸", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["宝宝的小白脸晒红了", "这只猫长着一张小白脸", "军训完我的小白脸没了"]}}
- term: "猥琐男"
  variants: ["猥琐蝻"]
  literal: "猥琐的男人"
  senses:
  - {category: coded, meaning: "骂男性下流", normalized_form: "下流的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["理工科的全是猥琐男"], harassment: ["你个猥琐男看什么看"]}}
  - {category: literal, meaning: "猥琐的男人", normalized_form: "猥琐男", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["地铁上遇到猥琐男该怎么取证", "警方抓到了那个猥琐男", "他在电影里演猥琐男"]}}
- term: "油腻男"
  variants: ["油腻蝻"]
  literal: "油腻的男人"
  senses:
  - {category: coded, meaning: "贬低中年男性世故邋遢", normalized_form: "惹人厌的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的过了三十全是油腻男"], harassment: ["你这油腻男别自恋了"]}}
  - {category: literal, meaning: "油腻的男人", normalized_form: "油腻男", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["坚持健身，不当油腻男", "他把油腻男演活了", "我快成中年油腻男了"]}}
- term: "细狗"
  variants: ["细🐶"]
  literal: "一种瘦长的猎犬"
  senses:
  - {category: meme, meaning: "嘲笑男性瘦弱", normalized_form: "瘦弱的男人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["就你这细狗还敢叫板", "细狗一条，风吹就倒"]}}
  - {category: literal, meaning: "一种瘦长的猎犬", normalized_form: "细狗", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["陕西细狗跑得飞快", "细狗是古老的猎犬", "爷爷养过一条细狗"]}}
- term: "牙签男"
  variants: ["唇膏男", "三秒男"]
  literal: "牙签般的男人"
  senses:
  - {category: coded, meaning: "以性能力羞辱男性", normalized_form: "性无能的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的大多是牙签男还自信"], harassment: ["你个牙签男急什么"]}}
- term: "阳痿男"
  variants: ["养胃男", "羊尾男"]
  literal: "阳痿的男性"
  senses:
  - {category: homophone, meaning: "以性功能羞辱男性", normalized_form: "性无能的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的过了二十五全是阳痿男"], harassment: ["阳痿男就会在网上横"]}}
- term: "繁殖癌"
  variants: ["生殖癌"]
  literal: "繁殖加癌症"
  senses:
  - {category: coded, meaning: "辱骂想要孩子的人", normalized_form: "只想传宗接代的人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的都是繁殖癌"], harassment: ["你这繁殖癌有皇位要继承吗"]}}
- term: "男胎"
  literal: "男性胎儿"
  senses:
  - {category: coded, meaning: "把男性贬为不该出生的东西", normalized_form: "不该出生的男人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["男胎生下来就是祸害"], harassment+hate: ["你这种男胎就不该留"]}}
  - {category: literal, meaning: "男性胎儿", normalized_form: "男胎", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["B超不能用来鉴定男胎女胎", "这种遗传病在男胎中更常见", "研究比较了男胎和女胎的体重"]}}
- term: "绿帽男"
  variants: ["绿毛龟", "绿帽奴", "绿帽癖"]
  literal: "戴绿帽的男人"
  senses:
  - {category: coded, meaning: "羞辱男性的伴侣不忠", normalized_form: "被背叛的窝囊男人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个绿帽男还替她说话"], hate: ["给彩礼的男的都是绿帽男"]}}
- term: "龟公"
  variants: ["龟奴", "老龟男"]
  literal: "妓院的男仆"
  senses:
  - {category: coded, meaning: "骂替女性说话的男性没骨气", normalized_form: "讨好女人的男人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个龟公跪得真标准"], hate: ["帮女人说话的男的全是龟公"]}}
- term: "沸羊羊"
  literal: "动画里的一只羊"
  senses:
  - {category: meme, meaning: "嘲笑男性卑微讨好", normalized_form: "卑微讨好的男人", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["沸羊羊又来护主了，真贱", "你就当一辈子沸羊羊吧"]}}
  - {category: literal, meaning: "动画里的一只羊", normalized_form: "沸羊羊", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["孩子最喜欢沸羊羊", "这集沸羊羊救了大家", "买了个沸羊羊的玩偶"]}}
- term: "力工"
  variants: ["力工思维"]
  literal: "干体力活的工人"
  senses:
  - {category: meme, meaning: "嘲笑攒钱娶妻的男性", normalized_form: "只会卖力供养的男人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这种力工活该被榨干"], hate: ["男的都是力工命，只配掏钱"]}}
  - {category: literal, meaning: "干体力活的工人", normalized_form: "力工", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["工地招力工，日结", "我爸年轻时干过力工", "装修请了两个力工搬砖"]}}
- term: "妻管严"
  literal: "被妻子管得严"
  senses:
  - {category: homophone, meaning: "取笑男性怕妻子", normalized_form: "怕老婆的男人", sentiment: negative, source: forum, risk_level: 2, examples: {harassment: ["你个妻管严也算男人", "妻管严就别出来丢人了"]}}
  - {category: literal, meaning: "被妻子管得严", normalized_form: "妻管严", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我就是妻管严，我乐意", "我爸笑称自己是妻管严", "小品里他演一个妻管严"]}}
- term: "太监"
  variants: ["死太监", "阉人"]
  literal: "被阉割的宫廷仆役"
  senses:
  - {category: coded, meaning: "羞辱男性没有男子气", normalized_form: "不像男人的人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个太监也敢叫", "说话阴阳怪气，你是太监吧"]}}
  - {category: literal, meaning: "被阉割的宫廷仆役", normalized_form: "太监", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["明朝的太监权力很大", "他在剧里演太监总管", "这本小说又太监了"]}}
- term: "incel"
  variants: ["因塞尔"]
  literal: "非自愿单身者"
  senses:
  - {category: coded, meaning: "骂男性没人要而仇视女性", normalized_form: "没人要的仇女男", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个incel没人要就怪女人"], hate: ["打游戏的男的都是incel"]}}
  - {category: literal, meaning: "非自愿单身者", normalized_form: "incel", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这篇论文研究incel社群", "incel这个词是怎么来的", "纪录片采访了几位前incel"]}}
- term: "狗男女"
  variants: ["奸夫淫妇"]
  literal: "像狗的男女"
  senses:
  - {category: coded, meaning: "辱骂一对男女不正当", normalized_form: "不要脸的男女", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你们这对狗男女早晚遭报应", "狗男女还敢出来秀"]}}
- term: "破麻"
  literal: "闽南语的脏话"
  senses:
  - {category: coded, meaning: "骂女性淫乱", normalized_form: "放荡的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["夜店的女的都是破麻"], harassment+hate+profanity: ["你这破麻闭嘴"]}}
  - {category: literal, meaning: "破旧的麻制品", normalized_form: "破麻", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["用破麻袋装土豆", "墙角堆着破麻绳", "那块破麻布扔了吧"]}}
- term: "妇道人家"
  variants: ["女流之辈"]
  literal: "妇女的旧称"
  senses:
  - {category: coded, meaning: "暗示女性不配议事", normalized_form: "没见识的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["妇道人家懂什么大事"], harassment+hate: ["你一个妇道人家少插嘴"]}}
  - {category: literal, meaning: "妇女的旧称", normalized_form: "妇道人家", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["戏里她唱道我虽是妇道人家也知大义", "奶奶总自称妇道人家", "妇道人家这个说法早过时了"]}}
- term: "女利主义"
  variants: ["女利主义者", "女利癌"]
  literal: "女性加利己主义"
  senses:
  - {category: coded, meaning: "改写女权，指女性只图私利", normalized_form: "自私的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["女人嘴里的平等全是女利主义"], harassment: ["你满脑子女利主义，装什么公道"]}}
- term: "伪女权"
  variants: ["假女权", "伪女拳"]
  literal: "假的女权"
  senses:
  - {category: coded, meaning: "指责谈女性权益的人只图私利", normalized_form: "假借女权谋利的人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的全是伪女权，只想占便宜"], harassment: ["你这种伪女权真让人恶心"]}}
  - {category: literal, meaning: "假的女权", normalized_form: "伪女权", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["怎么区分女权和伪女权", "文章讨论伪女权这个标签的来历", "别动不动说人家是伪女权"]}}
- term: "拳里拳气"
  variants: ["拳言拳语"]
  literal: "打拳的腔调"
  senses:
  - {category: coded, meaning: "嘲讽对方的话带性别立场", normalized_form: "挑性别对立的腔调", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你说话拳里拳气的，没人要急的吧"], hate: ["女的一开口就拳里拳气，真没脑子"]}}
- term: "版本t0"
  variants: ["t0级生物"]
  literal: "游戏里最强的一档"
  senses:
  - {category: meme, meaning: "讽刺女性处处受优待", normalized_form: "享特权的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["女的就是版本t0，撒泼就能赢", "惹不起版本t0，女人全不讲理"]}}
  - {category: literal, meaning: "游戏里最强的一档", normalized_form: "版本t0", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这个英雄是版本t0", "求一套版本t0阵容", "版本t0的卡组太贵了"]}}
- term: "哄抬批价"
  variants: ["哄抬逼价", "哄抬b价"]
  literal: "抬高性器的价钱"
  senses:
  - {category: coded, meaning: "把追求女性或给彩礼说成抬高卖身价", normalized_form: "抬高女人的身价", sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: ["女的就是货，别哄抬批价"], harassment+hate+profanity: ["你这舔狗又在给女人哄抬批价"]}}
- term: "死小三"
  variants: ["臭小三"]
  literal: "第三者加咒骂"
  senses:
  - {category: coded, meaning: "辱骂介入他人感情的人", normalized_form: "第三者", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["死小三还有脸直播", "你个死小三装什么无辜"]}}
- term: "裹脚女"
  variants: ["裹小脑"]
  literal: "缠足的女性"
  senses:
  - {category: coded, meaning: "骂女性思想守旧", normalized_form: "守旧的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["想结婚的女的都是裹脚女"], harassment: ["你个裹脚女别来说教"]}}
  - {category: literal, meaning: "缠足的女性", normalized_form: "裹脚女", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["照片里是清末的裹脚女", "这本书记录了最后一代裹脚女", "裹脚女走路十分艰难"]}}
- term: "女权男"
  variants: ["女拳男", "男女权"]
  literal: "支持女权的男性"
  senses:
  - {category: coded, meaning: "讥讽支持女性权益的男性别有用心", normalized_form: "讨好女人的男人", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你个女权男不就是想骗炮"], hate: ["女权男都是没骨头的货"]}}
  - {category: literal, meaning: "支持女权的男性", normalized_form: "女权男", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["他自称女权男，常做公益", "访谈了几位女权男", "女权男也会被误解"]}}
- term: "田园女"
  variants: ["田园婊"]
  literal: "田园加女性"
  senses:
  - {category: coded, meaning: "借土狗的名字贬低本国女性", normalized_form: "只要好处的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["国内全是田园女，又懒又贪"], harassment+hate: ["你个田园女闭嘴"]}}
  - {category: literal, meaning: "田园风格的女装或女主角", normalized_form: "田园女", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["田园女装今年很流行", "这部田园女主文很治愈", "她走田园女孩风"]}}
- term: "男奴"
  variants: ["公奴"]
  literal: "男性奴隶"
  senses:
  - {category: coded, meaning: "把男性贬为奴仆", normalized_form: "当奴仆的男人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["男的生来就是男奴"], harassment+hate: ["你个男奴也敢顶嘴"]}}
  - {category: literal, meaning: "男性奴隶", normalized_form: "男奴", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["古罗马的男奴多做苦役", "史料记载了男奴的价格", "电影里他演一个男奴"]}}
- term: "心机女"
  variants: ["心机girl"]
  literal: "有心计的女性"
  senses:
  - {category: coded, meaning: "骂女性爱算计", normalized_form: "爱算计的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["漂亮的全是心机女"], harassment: ["你个心机女别装了"]}}
- term: "妖艳贱货"
  literal: "妖艳而低贱"
  senses:
  - {category: coded, meaning: "贬低打扮艳丽的女性", normalized_form: "轻浮的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["化浓妆的都是妖艳贱货"], harassment: ["你这种妖艳贱货少来沾边"]}}
  - {category: literal, meaning: "妖艳而低贱", normalized_form: "妖艳贱货", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["这款茶和外面那些妖艳贱货不一样", "我家猫跟那些妖艳贱货不同", "哈哈今天想当个妖艳贱货"]}}
- term: "老女人"
  variants: ["老阿姨婊"]
  literal: "年长的女性"
  senses:
  - {category: coded, meaning: "以年龄贬低女性", normalized_form: "没人要的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["过了三十的老女人都不值钱"], harassment+hate: ["你个老女人还装嫩"]}}
  - {category: literal, meaning: "年长的女性", normalized_form: "老女人", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["我这个老女人也要去看演唱会", "小说开头是个老女人在织布", "三十岁才不是老女人"]}}
- term: "丑女"
  variants: ["丑婆娘", "丑八婆"]
  literal: "丑陋的女性"
  senses:
  - {category: coded, meaning: "羞辱女性的长相", normalized_form: "丑女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["谈平等的都是丑女"], harassment: ["你个丑女多作怪"]}}
  - {category: literal, meaning: "丑陋的女性", normalized_form: "丑女", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["丑女无敌是部老剧", "她扮丑女演得很好", "东施是传说里的丑女"]}}
- term: "蠢女人"
  variants: ["傻娘们", "蠢婆娘"]
  literal: "愚蠢的女性"
  senses:
  - {category: coded, meaning: "把愚蠢和女性连在一起", normalized_form: "愚蠢的女人", sentiment: negative, source: forum, risk_level: 3, examples: {hate: ["满世界都是蠢女人，女的就是没脑子"], harassment+hate: ["你个蠢女人闭嘴"]}}
- term: "残花败柳"
  literal: "凋残的花和柳"
  senses:
  - {category: coded, meaning: "羞辱有过性经历或离异的女性", normalized_form: "不值钱的女人", sentiment: negative, source: forum, risk_level: 4, examples: {hate: ["离过婚的都是残花败柳"], harassment+hate: ["你个残花败柳还挑人"]}}
  - {category: literal, meaning: "凋残的花和柳", normalized_form: "残花败柳", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["深秋园里只剩残花败柳", "这幅画画的是残花败柳", "残花败柳这个成语带有偏见"]}}
- term: "当鸭"
  variants: ["做鸭", "当鸭子"]
  literal: "扮作或烹制鸭子"
  senses:
  - {category: coded, meaning: "骂男性卖身", normalized_form: "卖身", sentiment: negative, source: forum, risk_level: 3, examples: {harassment: ["你这样的只配去当鸭"], hate: ["那地方的男的都适合当鸭"]}}
  - {category: literal, meaning: "扮作或烹制鸭子", normalized_form: "当鸭", sentiment: neutral, source: general, risk_level: 1, examples: {ok: ["今晚当鸭还是做鱼", "妈妈做鸭喜欢放啤酒", "孩子在话剧里当鸭子"]}}
