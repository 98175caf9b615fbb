labelled_by: model
slang:
- term: "小仙女"
  variants: ["xxn", "小仙钕"]
  literal: "年轻的仙女"
  senses:
  - {category: irony, meaning: 讽女性自私、自以为是, normalized_form: 自私的女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [现在的小仙女全是只要权利不要义务, 一看司机是xxn就懂了，女的都这德行, 相亲市场上的小仙女个个眼高手低，女人就是贪, 公司千万别招小仙女，女的只会哭和甩锅], harassment: [插队还有理了？你这种xxn真是没教养]}}
  - {category: literal, meaning: 可爱的女孩, normalized_form: 可爱的女孩, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [闺女穿上新裙子像个小仙女, 祝我们寝室的小仙女生日快乐呀, 这套汉服一上身，妥妥的小仙女, 有没有小仙女推荐一下好用的防晒]}}
- term: "女拳"
  variants: ["女👊", "钕拳"]
  literal: "女子拳术"
  senses:
  - {category: homophone, meaning: 谐音女权，污名发声的女性, normalized_form: 撒泼的女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [女的读了点书就成女拳，没一个正常, 现在女的十个九个是女拳，全被惯坏了, 微博上那群钕拳证明了女人不配上网], harassment: [又来一个女👊，没人要急的吧, 说两句就急，你这女拳疯得不轻]}}
  - {category: literal, meaning: 女子拳术, normalized_form: 女子拳术, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [她拿了南拳比赛女拳组第一, 省运会女拳六十公斤级决赛下午开打, 教练带的女拳队员今年拿了两块金牌, 这部纪录片拍的是一位女拳击手的日常]}}
- term: "拳师"
  literal: "拳术师傅"
  senses:
  - {category: coded, meaning: 蔑称谈性别权益的人, normalized_form: 挑性别对立的人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [拳师闻着味就来了，滚远点, 看个电影都能出拳，你们拳师有病吧, 翻了下主页，果然是个老拳师，脑子没救了], hate: [女的十个有九个是拳师，没法讲理, 微博女的全是拳师，天生就爱撒泼]}}
  - {category: literal, meaning: 武术师傅, normalized_form: 武术师傅, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [外公年轻时是镇上有名的拳师, 公园里那位老拳师教了三十年太极, 电影里他演一个南下开武馆的拳师, 泰国请来的拳师今天给我们纠正步法]}}
- term: "母狗"
  variants: ["🐶母", "母🐶"]
  literal: "雌性的狗"
  senses:
  - {category: coded, meaning: 把女性贬为牲畜, normalized_form: 贱女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [女的都是见钱就摇尾巴的母狗, 给点好处就贴上去，女人全是母狗], harassment+hate: [你这母狗也配插嘴, 女主播装什么清高，一条母狗罢了, 分手就分手，你这种母🐶没人稀罕]}}
  - {category: literal, meaning: 雌犬, normalized_form: 雌犬, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我家母狗下周做绝育, 小区那只流浪母狗生了四只崽, 母狗发情期不爱吃饭正常吗, 想领养一只性格温顺的小母狗]}}
- term: "母畜"
  literal: "雌性牲畜"
  senses:
  - {category: coded, meaning: 把女性贬为牲畜, normalized_form: 贱女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [跟这些母畜讲什么平等, 评论区的女的全是母畜, 女的就是母畜，读再多书也没用, 商场里一群母畜叽叽喳喳，女人真烦], harassment+hate: [轮得到你这头母畜来教我做事？]}}
  - {category: literal, meaning: 雌性家畜, normalized_form: 雌性家畜, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [产后母畜要补充精料, 今年牧区能繁母畜存栏量明显增加, 兽医提醒怀孕母畜冬天要注意保暖, 养殖补贴是按基础母畜头数发的]}}
- term: "母人"
  literal: "雌性的人"
  senses:
  - {category: coded, meaning: 用动物的性别词称女性, normalized_form: 贱女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [母人的脑子理解不了逻辑, 招了几个母人，部门算是废了]}}
- term: "国女"
  variants: ["蝈女", "郭女", "蝈钕"]
  literal: "本国女性"
  senses:
  - {category: coded, meaning: 蔑称中国女性, normalized_form: 低劣的中国女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [国女除了要钱还会什么, 蝈女是全世界最差的，别碰, 国女被惯得又懒又贪，谁娶谁后悔, 出了国才知道郭女有多不值钱, 张口就是房车彩礼，蝈女天生拜金]}}
  - {category: literal, meaning: 中国女子, normalized_form: 中国女子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [国女乒今晚打决赛, 中国女排这场逆转看得我热泪盈眶, 国女足下个月要踢两场热身赛, 报告说我国女性平均寿命超过八十岁]}}
- term: "钕"
  variants: ["钕人"]
  literal: "稀土元素"
  senses:
  - {category: homophone, meaning: 贬义地代写女, normalized_form: 女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [钕的就是没脑子, 又是钕人，除了添乱啥也不会, 钕人当领导，这公司迟早完蛋, 排到钕的直接退，她们天生就菜, 别跟钕讲道理，这个性别没有逻辑]}}
  - {category: literal, meaning: 钕元素, normalized_form: 钕元素, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [钕磁铁吸力特别强, 这款耳机用的是钕铁硼磁体单元, 氧化镨钕的价格这周又涨了, 化学课讲到钕是第六十号元素]}}
- term: "幕刃"
  literal: "游戏装备名"
  senses:
  - {category: homophone, meaning: 谐音母人, normalized_form: 贱女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [幕刃是这样的，天生不讲理, 别跟幕刃共事，全是废物, 幕刃开车就是害人，女的别上路, 给幕刃花钱不如喂狗，女人都没良心], harassment+hate: [你一个幕刃懂什么球，回厨房去]}}
  - {category: literal, meaning: 幕刃装备, normalized_form: 幕刃装备, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这版本男刀先出幕刃还是幽梦, 幕刃削弱以后刺客都不好玩了, 对面螳螂十分钟就做出幕刃了, 大乱斗出幕刃收割是真的爽]}}
- term: "集美"
  variants: ["集美们"]
  literal: "厦门的区名"
  senses:
  - {category: homophone, meaning: 模仿姐妹的口音来嘲女性, normalized_form: 蠢女人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [集美们的脑容量也就够算彩礼, 果然是集美，女的就没有讲理的, 集美又开始发疯了，女人果然没脑子, 一到买单集美们就装死，女的都爱占便宜], harassment: [这位集美，你的智商是拿去换奶茶了吗]}}
  - {category: literal, meaning: 姐妹, normalized_form: 姐妹, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [集美们，这家蛋糕真好吃, 有没有集美一起拼单买面膜, 谢谢集美安利，这剧太好看了, 周末去厦门集美学村逛了一圈]}}
- term: "捞女"
  literal: "捞钱的女人"
  senses:
  - {category: coded, meaning: 指女性靠恋爱捞钱, normalized_form: 骗钱的女人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [女人全是捞女，区别只在价钱], harassment: [你个捞女装什么清纯]}}
- term: "普信女"
  literal: "普通却自信的女人"
  senses:
  - {category: abbreviation, meaning: 嘲女性平庸自大, normalized_form: 自大的女人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [女的过了三十个个都是普信女], harassment: [照照镜子吧普信女]}}
- term: "坦克"
  variants: ["tank女"]
  literal: "装甲战车"
  senses:
  - {category: coded, meaning: 羞辱胖女性, normalized_form: 肥婆, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [女的过一百二就是坦克，别出门吓人, 健身房里全是坦克，胖女人真碍眼, 相亲又碰上坦克，肥婆就不该出来找对象], harassment+hate: [你这坦克还敢发自拍, 一百六十斤的坦克也好意思穿裙子]}}
  - {category: literal, meaning: 装甲战车, normalized_form: 装甲战车, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [博物馆门口停着一辆坦克, 阅兵式上的坦克方队太震撼了, 我们阵容缺个坦克，谁来抗伤害, 儿子拼了一下午的坦克模型]}}
- term: "大龄剩女"
  variants: ["剩斗士"]
  literal: "剩下的年长女性"
  senses:
  - {category: coded, meaning: 贬低未婚女性, normalized_form: 没人要的女人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [大龄剩女都是挑剩的残次品], harassment+hate: [难怪你是大龄剩女，活该没人要]}}
- term: "破鞋"
  literal: "破了的鞋"
  senses:
  - {category: coded, meaning: 羞辱女性的性经历, normalized_form: 荡妇, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [离过婚的女人就是破鞋, 谈过几个对象的女的就是破鞋，不能娶], harassment: [你这破鞋还有脸回来, 全村谁不知道你是个破鞋，还装正经, 捡了只破鞋当宝，你俩真是绝配]}}
  - {category: literal, meaning: 坏掉的鞋, normalized_form: 坏掉的鞋, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这双破鞋漏水，该扔了, 穿着一双破鞋走了十公里，脚都磨泡了, 狗又把门口那只破鞋叼进窝里了, 爷爷那双破鞋补了三回还舍不得丢]}}
- term: "公交车"
  literal: "公共汽车"
  senses:
  - {category: coded, meaning: 羞辱女性性伴侣多, normalized_form: 荡妇, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+sexual: [她就是辆公交车，谁都能上, 你都被多少男人睡过了，公交车一辆], hate: [去酒吧的女的全是公交车, 纹身的女人都是公交车，没一个干净], harassment: [换男友比换衣服还勤，说你公交车冤枉你了？]}}
  - {category: literal, meaning: 巴士, normalized_form: 巴士, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [公交车等了半小时还没来, 早高峰的公交车挤得喘不过气, 雨伞落在公交车上了，怎么找回, 去火车站坐哪路公交车最快]}}
- term: "黑木耳"
  literal: "食用菌"
  senses:
  - {category: coded, meaning: 对女性的性羞辱, normalized_form: 荡妇, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+sexual: [一看你就是黑木耳，装什么纯, 都被玩成黑木耳了还想找老实人, 这女主播一看就是黑木耳，睡过的人不少吧], hate+sexual: [学艺术的女的全是黑木耳, 混夜店的女人哪个不是黑木耳]}}
  - {category: literal, meaning: 木耳, normalized_form: 木耳, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [黑木耳别泡过夜, 凉拌黑木耳多放点醋才好吃, 东北亲戚寄来两斤干黑木耳, 黑木耳炒山药清淡又下饭]}}
- term: "二手货"
  literal: "用过的货物"
  senses:
  - {category: coded, meaning: 物化离异或有过伴侣的女性, normalized_form: 不值钱的女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [离异女就是二手货，还敢提条件, 同居过的女人就是二手货，凭什么要彩礼, 女人离一次婚就成二手货，白送都不要], harassment+hate: [你一个二手货有人要就不错了, 带着孩子的二手货还挑三拣四，你配吗]}}
  - {category: literal, meaning: 旧货, normalized_form: 旧货, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这台相机是二手货，成色不错, 租房的家具全是淘来的二手货, 买的新手机居然是二手货，已申请退款, 跳蚤市场的二手货便宜又耐用]}}
- term: "赔钱货"
  literal: "亏本的货"
  senses:
  - {category: coded, meaning: 贬低女儿, normalized_form: 没用的女孩, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [女儿都是赔钱货，读什么书, 生了俩赔钱货还好意思摆酒, 丫头片子就是赔钱货，早晚是别人家的, 房子当然给孙子，孙女那种赔钱货不配], harassment+hate: [养你这个赔钱货有什么用，还不如个儿子]}}
  - {category: literal, meaning: 亏本商品, normalized_form: 亏本商品, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这批羽绒服成了赔钱货, 这只基金真是赔钱货，三年亏了四成, 店里进的那批凉席全成了赔钱货, 这款车卖一辆亏一辆，是厂家的赔钱货]}}
- term: "绿茶婊"
  variants: ["绿茶表", "lcb"]
  literal: "绿茶加婊"
  senses:
  - {category: coded, meaning: 骂女性装纯有心机, normalized_form: 虚伪的贱女人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: [你个绿茶婊少装无辜], hate+profanity: [漂亮女的全是绿茶婊]}}
- term: "心机婊"
  variants: ["心机表"]
  literal: "有心机的婊"
  senses:
  - {category: coded, meaning: 骂女性会算计, normalized_form: 阴险的贱女人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: [心机婊，就会背后告状], hate+profanity: [女人多的地方全是心机婊]}}
- term: "圣母婊"
  variants: ["圣母表"]
  literal: "圣母加婊"
  senses:
  - {category: coded, meaning: 骂人伪善, normalized_form: 伪善的贱人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment+profanity: [圣母婊闭嘴，你怎么不捐], hate+profanity: [女的就爱当圣母婊，没脑子]}}
- term: "女权婊"
  variants: ["女权表"]
  literal: "女权加婊"
  senses:
  - {category: coded, meaning: 辱骂支持平权的女性, normalized_form: 贱女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: [女权婊都是没男人要的], harassment+hate+profanity: [你这女权婊又来叫了]}}
- term: "婚驴"
  variants: ["婚🫏"]
  literal: "结婚的驴"
  senses:
  - {category: coded, meaning: 辱骂已婚女性, normalized_form: 结了婚的蠢女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [结了婚的都是婚驴，活该受罪], harassment+hate: [婚驴别晒了，回去拉磨]}}
- term: "胎器"
  literal: "怀胎的器具"
  senses:
  - {category: coded, meaning: 把生育的女性贬为工具, normalized_form: 生育工具, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [生二胎的都是胎器罢了], harassment+hate: [你一个胎器也配谈独立]}}
- term: "娇妻"
  literal: "娇美的妻子"
  senses:
  - {category: irony, meaning: 嘲女性依附丈夫, normalized_form: 依附男人的蠢女人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [娇妻又来秀了，离了男人不会喘气, 三句不离我老公，你这娇妻脑子被吃了吧, 挨了骂还替男人说话，娇妻活该受着], hate: [全职主妇都是没脑子的娇妻, 结了婚的女人全是娇妻，跪久了站不起来]}}
  - {category: literal, meaning: 爱妻, normalized_form: 爱妻, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [他带着娇妻回老家过年, 新郎挽着娇妻挨桌给亲友敬酒, 他如今娇妻在侧，儿女双全，真让人羡慕, 最近在追一本总裁和娇妻的甜宠小说]}}
- term: "媚男"
  literal: "讨好男性"
  senses:
  - {category: coded, meaning: 指责女性讨好男性, normalized_form: 讨好男人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [穿成这样媚男，真下贱, 你这媚男货别说自己是女的]}}
- term: "easy girl"
  variants: ["easygirl", "eg女"]
  literal: "随便的女孩"
  senses:
  - {category: coded, meaning: 羞辱与外国人交往的女性, normalized_form: 随便的女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [中国女的见了老外全是easy girl, 留过学的女的都是easygirl，不能娶]}}
- term: "慕洋犬"
  literal: "仰慕洋人的狗"
  senses:
  - {category: homophone, meaning: 谐音牧羊犬，骂人崇洋, normalized_form: 崇洋的狗, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [嫁老外的女的都是慕洋犬], harassment: [买个进口货就吹，你这慕洋犬]}}
- term: "媚黑婊"
  variants: ["媚黑女"]
  literal: "讨好黑人的女人"
  senses:
  - {category: coded, meaning: 辱骂与黑人交往的女性, normalized_form: 贱女人, sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: [找黑人的都是媚黑婊，脏], harassment+hate+profanity: [媚黑婊别回来丢人]}}
- term: "伏弟魔"
  variants: ["扶弟魔"]
  literal: "帮扶弟弟的魔"
  senses:
  - {category: homophone, meaning: 指女性一味补贴弟弟, normalized_form: 只顾娘家的女人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [有弟弟的女的全是扶弟魔，谁娶谁倒霉], harassment: [你这伏弟魔就别出来害人了]}}
- term: "女司机"
  literal: "女性驾驶员"
  senses:
  - {category: coded, meaning: 认定女性不会开车, normalized_form: 不会开车的女人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [女司机就是马路杀手，不该发驾照, 不用看，肯定女司机，女的天生手残, 前面磨磨蹭蹭准是女司机，女人就不该开车, 女司机分得清油门刹车吗，女的没这脑子], harassment+hate: [停个车停十分钟，女司机滚回家带孩子吧]}}
  - {category: literal, meaning: 女驾驶员, normalized_form: 女驾驶员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这趟公交的女司机开得很稳, 晚上打车遇到位女司机，特别贴心, 这位女司机开大货车二十年零事故, 数据显示女司机的事故率其实更低]}}
- term: "黄脸婆"
  literal: "脸色黄的妇人"
  senses:
  - {category: coded, meaning: 贬低中年已婚女性, normalized_form: 又老又丑的女人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [女人过了四十都是黄脸婆，看着倒胃口], harassment: [你个黄脸婆凭什么管我]}}
- term: "男人婆"
  literal: "像男人的女人"
  senses:
  - {category: coded, meaning: 羞辱不合性别刻板印象的女性, normalized_form: 不像女人的女人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment+hate: [你这男人婆看着就恶心], hate: [剪寸头的女的都是没人要的男人婆]}}
- term: "鸡婆"
  literal: "母鸡"
  senses:
  - {category: coded, meaning: 把女性骂作妓女, normalized_form: 妓女, sentiment: negative, source: forum, risk_level: 4, examples: {harassment: [打扮得跟鸡婆一样，真丢人, 你个鸡婆，靠陪男人挣钱还有脸炫, 楼上那个鸡婆又带男人回来，不要脸], hate: [晚上出门的女的都是鸡婆, 在会所上班的女人个个是鸡婆]}}
  - {category: literal, meaning: 多管闲事, normalized_form: 多管闲事, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [别怪我鸡婆，记得带伞, 我是不是太鸡婆了，老想管别人的事, 容我鸡婆一句，合同要看清再签, 邻居阿姨有点鸡婆，不过人很热心]}}
- term: "烧鸡"
  variants: ["烧🐔"]
  literal: "卤制的鸡"
  senses:
  - {category: homophone, meaning: 谐音骚鸡，羞辱女性, normalized_form: 荡妇, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+sexual: [这主播就是个烧鸡，天天发骚, 穿这么少勾引谁呢，烧鸡一只], hate: [发自拍的女的全是烧鸡, 漫展上的女人全是来卖弄的烧鸡], harassment: [见个男的就往上贴，你可真是个烧🐔]}}
  - {category: literal, meaning: 卤鸡, normalized_form: 卤鸡, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [买只烧鸡晚上下酒, 坐火车路过道口，带了两只烧鸡, 这家烧鸡炖得脱骨，排队也值, 年夜饭桌上少不了一盘烧鸡]}}
- term: "蝻"
  variants: ["蝻人", "男蝻"]
  literal: "蝗虫的幼虫"
  senses:
  - {category: homophone, meaning: 把男性比作害虫, normalized_form: 臭男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [蝻的没一个好东西, 有蝻人的地方就是臭, 蝻的天生自私，进化都没进化完, 合租千万别找蝻人，全是又脏又懒的货], harassment+hate: [哪来的蝻在这叫，滚出我的评论区]}}
  - {category: literal, meaning: 蝗虫幼虫, normalized_form: 蝗虫幼虫, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [防治蝗灾要在蝻期动手, 草原上发现大量蝗蝻，正在组织防治, 三龄以前的跳蝻还不会飞, 植保站在调查每平方米的蝻密度]}}
- term: "国男"
  variants: ["蝈男", "郭楠", "蝈蝻", "国蝻"]
  literal: "本国男性"
  senses:
  - {category: coded, meaning: 蔑称中国男性, normalized_form: 低劣的中国男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [国男又丑又抠，基因就不行, 蝈蝻全是垃圾，没有例外, 国男一无是处，就剩下自信了, 嫁谁都别嫁郭楠，从根上就烂了, 地铁上一股味，国蝻都不洗澡的吗]}}
  - {category: literal, meaning: 中国男子, normalized_form: 中国男子, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [国男篮今晚对阵新西兰, 中国男足昨晚的防守比上一场好, 国男乒又一次拿下团体冠军, 调查显示我国男性吸烟率在下降]}}
- term: "蝈蝈"
  literal: "鸣虫"
  senses:
  - {category: homophone, meaning: 由蝈男而来，蔑称中国男性, normalized_form: 低劣的中国男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [蝈蝈们又破防了，男的真是低等, 相亲遇到的蝈蝈没一个像人, 蝈蝈又丑又爱说教，中国男的都一个样, 指望蝈蝈带孩子？男人就是废物], harassment+hate: [你这只蝈蝈别叫了，男的没资格说话]}}
  - {category: literal, meaning: 螽斯, normalized_form: 螽斯, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爷爷养的蝈蝈叫了一夜, 花鸟市场的蝈蝈二十块一只, 蝈蝈喂胡萝卜还是喂毛豆好, 小时候常去豆子地里逮蝈蝈]}}
- term: "普信男"
  variants: ["普信蝻"]
  literal: "普通却自信的男人"
  senses:
  - {category: abbreviation, meaning: 嘲男性平庸自大, normalized_form: 自大的男人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [男的生下来就是普信男，没救], harassment: [普信男离我远点，看你就想吐]}}
- term: "下头男"
  variants: ["虾头男", "🦐头男"]
  literal: "令人扫兴的男人"
  senses:
  - {category: coded, meaning: 骂男性令人反感, normalized_form: 恶心的男人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [男的全是下头男，无一例外], harassment: [你这虾头男真让人反胃]}}
- term: "屌癌"
  variants: ["吊癌", "屌癌男"]
  literal: "屌加癌"
  senses:
  - {category: coded, meaning: 辱骂男性, normalized_form: 有病的男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: [男的都是屌癌晚期], harassment+hate+profanity: [屌癌滚出评论区]}}
- term: "直男癌"
  literal: "直男加癌"
  senses:
  - {category: coded, meaning: 骂男性大男子主义, normalized_form: 大男子主义者, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [男人个个直男癌，胎里带的], harassment: [你这直男癌活该打光棍]}}
- term: "劣精"
  literal: "劣质精子"
  senses:
  - {category: coded, meaning: 贬男性基因低劣, normalized_form: 劣等男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [矮个男的都是劣精，别传下去, 这些劣精男就不配有后代]}}
- term: "男宝"
  variants: ["男宝妈"]
  literal: "男婴"
  senses:
  - {category: irony, meaning: 嘲男性是被惯坏的巨婴, normalized_form: 巨婴男, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [男宝们三十岁还没断奶，男的都这样, 生儿子的男宝妈没一个正常, 男的全是没断奶的男宝，啥都要人伺候, 办公室的男宝们干啥啥不行，男人就是巨婴], harassment: [说你两句就破防，男宝快回家找妈妈吧]}}
  - {category: literal, meaning: 男婴, normalized_form: 男婴, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [男宝六个月，辅食怎么加, 今早顺产，七斤二两的男宝, 两岁男宝穿多大码的鞋合适, 求推荐好听的男宝名字，姓林]}}
- term: "耀祖"
  literal: "人名，光耀祖宗"
  senses:
  - {category: meme, meaning: 嘲家中受宠的儿子, normalized_form: 被惯坏的儿子, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [男的都是家里惯出来的耀祖，废物一群, 有姐姐的男的全是耀祖，天生吸血鬼], harassment: [耀祖又来吸姐姐的血了，真不要脸, 三十岁还让姐姐还房贷，你这耀祖真废物, 哟，耀祖急了，全家就供出你这么个玩意]}}
  - {category: literal, meaning: 光耀祖先, normalized_form: 光耀祖先, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爷爷总盼着我们光宗耀祖, 考上大学在我们村就算光宗耀祖了, 祠堂的匾上写着耀祖荣宗四个字, 游戏抽到金卡，我也算光宗耀祖了]}}
- term: "金针菇"
  literal: "食用菌"
  senses:
  - {category: coded, meaning: 对男性的性羞辱, normalized_form: 性器短小的男人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment+sexual: [就你那金针菇还好意思撩人, 裤裆里一根金针菇，哪来的自信, 难怪女朋友跑了，金针菇三秒男], hate+sexual: [男的十个有九个金针菇，废物, 男人嘴上越能吹，下面越是金针菇]}}
  - {category: literal, meaning: 金针菇菌, normalized_form: 金针菇菌, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [火锅再加一份金针菇, 蒜蓉烤金针菇是烧烤摊必点, 金针菇放冰箱能保存几天, 今晚做个酸汤金针菇肥牛]}}
- term: "公狗"
  variants: ["公🐶"]
  literal: "雄性的狗"
  senses:
  - {category: coded, meaning: 把男性贬为牲畜, normalized_form: 贱男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [男人都是到处发情的公狗, 见个女的就凑上去，男人全是公狗, 评论区的公🐶又闻着味来了，男的真贱], harassment+hate: [你这公狗别来私信我, 管不住自己的公狗，你也配当爹]}}
  - {category: literal, meaning: 雄犬, normalized_form: 雄犬, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [公狗几个月可以绝育, 我家公狗总在沙发边抬腿撒尿, 两只公狗养在一起会打架吗, 捡到一只金毛，是公狗，戴红项圈]}}
- term: "凤凰男"
  literal: "飞出山窝的凤凰"
  senses:
  - {category: coded, meaning: 贬农村出身的男性, normalized_form: 算计的农村男人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [农村出来的都是凤凰男，专吃绝户], harassment: [你个凤凰男，骨子里就穷酸]}}
- term: "妈宝男"
  literal: "妈妈的宝贝"
  senses:
  - {category: coded, meaning: 嘲男性事事听母亲, normalized_form: 没主见的男人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [妈宝男滚回家吃奶], hate: [独生的男的全是妈宝男，废物]}}
- term: "龟男"
  variants: ["🐢男", "龟龟男"]
  literal: "像乌龟的男人"
  senses:
  - {category: coded, meaning: 辱骂迁就女性的男性, normalized_form: 窝囊男人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [工资全上交，你这龟男真丢人], hate: [结婚的男的全是🐢男，活该]}}
- term: "接盘侠"
  literal: "接手残局的人"
  senses:
  - {category: coded, meaning: 羞辱娶有情史女性的男人, normalized_form: 捡剩的男人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [娶二婚女的都是接盘侠，捡破烂的, 娶三十岁女人的都是接盘侠，专收剩货], harassment: [恭喜你啊接盘侠，窝囊废, 替别人养儿子还乐呵，你这接盘侠真窝囊, 人家玩够了才找你，接盘侠还挺得意]}}
  - {category: literal, meaning: 高位买入者, normalized_form: 高位买入者, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这只股票我又当了接盘侠, 房价最高点上车，我成了接盘侠, 这币涨太猛了，小心别当接盘侠, 球鞋一降价，我们这些接盘侠哭了]}}
- term: "小吊子"
  variants: ["小屌子"]
  literal: "小的屌"
  senses:
  - {category: coded, meaning: 蔑称男孩或男性, normalized_form: 臭男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [小吊子们天生就坏, 男的都一样，一群小吊子又在叫]}}
- term: "半残"
  variants: ["二等残废"]
  literal: "半个残疾"
  senses:
  - {category: coded, meaning: 羞辱个子矮的男性, normalized_form: 矮子, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [男的不到一米七就是半残, 矮个男人都是二等残废，别出来丢人], harassment+hate: [你个二等残废还想找对象, 一米六五的半残也敢来相亲, 垫了鞋垫还是个半残，笑死我了]}}
  - {category: literal, meaning: 半血, normalized_form: 半血, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [对面打野半残，快追, 我被打成半残了，先回城补一下, boss已经半残，大家再加把劲, 房区里两个半残，扔颗雷就能收]}}
- term: "偷井盖"
  variants: ["偷井盖的"]
  literal: "盗窃井盖"
  senses:
  - {category: coded, meaning: 污蔑河南人是贼, normalized_form: 河南贼, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [河南的啊，偷井盖的来了, 你们河南人除了偷井盖还会啥, 一听河南口音我就知道是偷井盖的, 房子不租河南人，祖传偷井盖的], harassment+hate: [看你IP就懂了，回河南偷井盖去吧]}}
  - {category: literal, meaning: 盗窃井盖, normalized_form: 盗窃井盖, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [警方抓获两名偷井盖的嫌疑人, 半夜有人偷井盖，害得路人摔伤了, 偷井盖可能构成危害公共安全罪, 小区装了监控后再没人偷井盖了]}}
- term: "井盖省"
  variants: ["井盖人"]
  literal: "井盖加省"
  senses:
  - {category: coded, meaning: 蔑称河南, normalized_form: 河南, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [井盖省出来的没一个老实, 招人不要井盖人，手脚不干净]}}
- term: "荷兰人"
  variants: ["荷兰省"]
  literal: "荷兰的人"
  senses:
  - {category: homophone, meaning: 谐音河南人，用于地域攻击, normalized_form: 河南人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [又是驻马店的荷兰人，骗子窝, IP荷兰省，难怪爱偷东西, 中原的荷兰人十个有九个是骗子, 厂里不招荷兰人，豫字头的手脚都不干净], harassment+hate: [周口来的荷兰人啊，怪不得你这么没素质]}}
  - {category: literal, meaning: 荷兰国民, normalized_form: 荷兰国民, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [荷兰人骑车上班很普遍, 荷兰人的平均身高真的好高, 我导师是荷兰人，说话特别直接, 荷兰人围海造田的历史很有意思]}}
- term: "河南蛋"
  literal: "河南加蛋"
  senses:
  - {category: coded, meaning: 蔑称河南人, normalized_form: 河南人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [河南蛋没一个靠得住, 房子不租给河南蛋，脏]}}
- term: "白完"
  variants: ["白完人"]
  literal: "皖字拆开"
  senses:
  - {category: homophone, meaning: 蔑称安徽人, normalized_form: 安徽人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [白完来的都是要饭的, 小区里白完人一多就乱]}}
- term: "硬盘"
  variants: ["YP", "硬盘人"]
  literal: "存储设备"
  senses:
  - {category: coded, meaning: 上海论坛蔑称外地人, normalized_form: 外地佬, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [硬盘滚出上海, 地铁里全是硬盘，又脏又吵, 上海的环境就是被硬盘搞坏的, 过年硬盘人一走，没了外地垃圾真清净], harassment+hate: [侬个硬盘，滚回乡下去好伐]}}
  - {category: literal, meaning: 磁盘, normalized_form: 磁盘, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [硬盘坏了，照片全没了, 想给笔记本加一块固态硬盘, 移动硬盘插上电脑没反应怎么办, 这游戏要占一百多G硬盘空间]}}
- term: "外地逼"
  variants: ["外地b", "wdb"]
  literal: "外地加逼"
  senses:
  - {category: coded, meaning: 辱骂外地人, normalized_form: 外地佬, sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: [外地逼把这儿搞得乌烟瘴气, 一群外地b，滚回老家]}}
- term: "乡毋宁"
  variants: ["乡下宁", "乡窝宁"]
  literal: "沪语乡下人"
  senses:
  - {category: homophone, meaning: 蔑称外地人, normalized_form: 乡巴佬, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [乡毋宁就是没素质, 外地来的乡下宁别在上海丢人]}}
- term: "刚波宁"
  variants: ["江北佬"]
  literal: "沪语江北人"
  senses:
  - {category: homophone, meaning: 蔑称苏北人, normalized_form: 苏北人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [刚波宁就是上不了台面, 江北佬又穷又横，别来往]}}
- term: "臭外地的"
  literal: "臭加外地人"
  senses:
  - {category: coded, meaning: 辱骂外地人, normalized_form: 外地佬, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [臭外地的，上北京要饭来了, 路都是让你们臭外地的堵的]}}
- term: "捞佬"
  variants: ["捞头", "捞仔", "捞妹"]
  literal: "粤语称外省人"
  senses:
  - {category: coded, meaning: 蔑称外省人, normalized_form: 外省佬, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [捞佬滚出广东, 这条街捞头多，又脏又乱]}}
- term: "北佬"
  literal: "北方佬"
  senses:
  - {category: coded, meaning: 蔑称北方人, normalized_form: 北方人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [北佬都不洗澡，一身味, 一群北佬，粗鲁没教养]}}
- term: "南蛮"
  variants: ["南蛮子"]
  literal: "南方蛮族"
  senses:
  - {category: coded, meaning: 蔑称南方人, normalized_form: 南方人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [南蛮子个个又矮又奸, 别跟南蛮做生意，全是骗子, 南蛮子什么都吃，跟没开化似的, 南方来的南蛮个个小气又爱算计], harassment+hate: [普通话都说不利索，你个南蛮闭嘴吧]}}
  - {category: literal, meaning: 古代南方部族, normalized_form: 古代南方部族, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这关打南蛮入侵，记得留杀, 诸葛亮南征讲的就是平定南蛮, 日料店的南蛮炸鸡配塔塔酱绝了, 古书里把四方称作东夷西戎南蛮北狄]}}
- term: "北侉子"
  variants: ["侉子"]
  literal: "口音不同的北方人"
  senses:
  - {category: coded, meaning: 蔑称北方人, normalized_form: 北方人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [北侉子又懒又蠢, 侉子没开化，说不通]}}
- term: "东百"
  variants: ["东百人", "东百佬"]
  literal: "模仿东北口音"
  senses:
  - {category: homophone, meaning: 嘲弄东北人, normalized_form: 东北人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [东百人除了吹牛打架还会啥, 又是东百佬，走到哪祸害到哪, 东百人全是地痞，哪个城市沾上哪个倒霉, 做生意躲着点东百来的，没一个守信用], harassment+hate: [你个东百佬，除了耍横还有啥本事]}}
  - {category: literal, meaning: 东百商场, normalized_form: 东百商场, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末去福州东百中心逛街, 东百周年庆的化妆品折扣挺大, 我在东百门口等你，地铁口出来就是, 东百楼上新开了一家书店]}}
- term: "东北狗"
  variants: ["东北🐶"]
  literal: "东北的狗"
  senses:
  - {category: coded, meaning: 辱骂东北人, normalized_form: 东北人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [东北狗滚出三亚, 骗人的又是东北🐶，那地方没好人]}}
- term: "京巴"
  literal: "犬种"
  senses:
  - {category: coded, meaning: 辱骂北京人, normalized_form: 北京人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [北京人就是一群仗着户口叫的京巴, 京巴们离了拆迁款啥也不是, 北京那帮京巴除了投胎还会什么, 胡同里的京巴个个又懒又爱装爷], harassment+hate: [一口一个外地人，你这京巴叫唤啥]}}
  - {category: literal, meaning: 北京犬, normalized_form: 北京犬, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [奶奶养的京巴十二岁了, 京巴眼睛老流泪是怎么回事, 小时候满大街都是遛京巴的, 带家里的京巴去宠物店剪毛]}}
- term: "沪狗"
  variants: ["沪🐶"]
  literal: "上海加狗"
  senses:
  - {category: coded, meaning: 辱骂上海人, normalized_form: 上海人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [沪狗个个势利眼, 沪🐶又秀优越，上海人真恶心]}}
- term: "川耗子"
  literal: "四川的老鼠"
  senses:
  - {category: coded, meaning: 蔑称四川人, normalized_form: 四川人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [川耗子到处钻，哪都有, 工地不要川耗子，又矮又滑]}}
- term: "九头鸟"
  literal: "神话里的鸟"
  senses:
  - {category: coded, meaning: 指湖北人狡诈, normalized_form: 狡诈的湖北人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [湖北人都是九头鸟，奸得很, 别跟九头鸟合伙，那省人全会坑人, 湖北佬不愧是九头鸟，个个一肚子坏水, 找对象别找九头鸟，湖北人精得要命], harassment+hate: [你个九头鸟，湖北出来的就是滑头]}}
  - {category: literal, meaning: 神话怪鸟, normalized_form: 神话怪鸟, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [楚文化里的九头鸟是神鸟, 博物馆有件刻着九头鸟的漆器, 西游记里的九头虫原形像九头鸟, 这个副本的九头鸟怪物太难打了]}}
- term: "胡建猴"
  variants: ["福建猴"]
  literal: "福建加猴"
  senses:
  - {category: coded, meaning: 蔑称福建人, normalized_form: 福建人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [胡建猴全是搞诈骗的, 一群福建猴，话都说不清]}}
- term: "广西猴"
  variants: ["广西猴子"]
  literal: "广西的猴"
  senses:
  - {category: coded, meaning: 蔑称广西人, normalized_form: 广西人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [广西猴滚回山里, 厂里全是广西猴子，没开化]}}
- term: "粤猴"
  variants: ["广东猴"]
  literal: "广东加猴"
  senses:
  - {category: coded, meaning: 蔑称广东人, normalized_form: 广东人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [粤猴又黑又矮，啥都吃, 广东猴说的鸟语谁听得懂]}}
- term: "山东棒子"
  literal: "山东加棒子"
  senses:
  - {category: coded, meaning: 蔑称山东人, normalized_form: 山东人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [山东棒子都是死脑筋, 别嫁山东棒子，全打老婆, 山东棒子就知道考公磕头，一省的奴才, 跟山东棒子没法共事，全是粗人], harassment+hate: [你个山东棒子，又土又轴]}}
  - {category: literal, meaning: 山东玉米, normalized_form: 山东玉米, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [老家寄来的山东棒子面熬粥真香, 秋收了，山东棒子晒得满院金黄, 网上买的山东棒子又甜又糯, 今年山东棒子收购价一块一一斤]}}
- term: "感恩省"
  variants: ["赣恩省"]
  literal: "感恩加省"
  senses:
  - {category: coded, meaning: 借彩礼梗攻击江西, normalized_form: 江西, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [感恩省的人全靠卖女儿过日子, 赣恩省出来的都掉钱眼里了]}}
- term: "阿卡林省"
  literal: "没有存在感的省"
  senses:
  - {category: meme, meaning: 嘲江西没存在感, normalized_form: 江西, sentiment: negative, source: forum, risk_level: 2, examples: {hate: [阿卡林省的人又穷又土], ok: [我们阿卡林省终于上热搜了]}}
- term: "切糕"
  literal: "糕点"
  senses:
  - {category: coded, meaning: 借强卖传闻攻击新疆人, normalized_form: 新疆人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [新疆来的切糕们不是偷就是讹, 那帮切糕没一个好人，新疆人离远点, 新疆人不都是卖切糕讹人的吗, 车站那群切糕又来了，那个族全是贼], harassment+hate: [你新疆的？回去卖你的切糕讹钱吧]}}
  - {category: literal, meaning: 糯米糕, normalized_form: 糯米糕, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [庙会上买了块红枣切糕, 奶奶做的江米切糕蘸白糖最香, 新疆切糕里核桃葡萄干特别足, 早市上的黄米切糕五块钱一份]}}
- term: "乡巴佬"
  literal: "乡下人"
  senses:
  - {category: coded, meaning: 蔑称农村人, normalized_form: 农村人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [农村来的乡巴佬就别进城丢人, 乡巴佬一进城就随地吐痰，农村人没救, 别跟乡巴佬结亲，穷酸是刻在骨子里的], harassment+hate: [乡巴佬，没见过世面就闭嘴, 吃个西餐都不会拿刀叉，真是个乡巴佬]}}
  - {category: literal, meaning: 卤味品牌, normalized_form: 卤味品牌, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [泡面配个乡巴佬卤蛋, 火车上啃个乡巴佬鸡腿真香, 小卖部的乡巴佬鸡蛋涨到两块了, 囤了一箱乡巴佬鸭翅当夜宵]}}
- term: "泥腿子"
  literal: "腿上沾泥的人"
  senses:
  - {category: coded, meaning: 蔑称农民, normalized_form: 农村人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [农村的泥腿子读了大学也是下等人, 别让孩子跟乡下泥腿子同班]}}
- term: "盲流"
  literal: "盲目流动的人"
  senses:
  - {category: coded, meaning: 蔑称外来务工者, normalized_form: 外来流民, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [外地盲流都该撵走, 治安差全怪这些进城的盲流]}}
- term: "港灿"
  literal: "香港加阿灿"
  senses:
  - {category: coded, meaning: 蔑称香港人, normalized_form: 香港人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [港灿住笼子还有优越感, 一群港灿，又穷又势利]}}
- term: "蝗虫"
  variants: ["🦗"]
  literal: "害虫"
  senses:
  - {category: coded, meaning: 把内地人或移民比作害虫, normalized_form: 外来害虫, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [内地蝗虫又来抢奶粉了, 外来的都是蝗虫，走哪吃空哪, 一放假大陆蝗虫就涌过来，真恶心, 这些移民跟蝗虫一样，只会啃福利], harassment+hate: [讲普通话的蝗虫，滚回你的内地]}}
  - {category: literal, meaning: 蚂蚱, normalized_form: 蚂蚱, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [今年草原蝗虫特别多, 沙漠蝗虫过境，庄稼损失严重, 生物课观察了蝗虫的口器, 云南夜市居然有油炸蝗虫卖]}}
- term: "台巴子"
  literal: "台湾加巴子"
  senses:
  - {category: coded, meaning: 蔑称台湾人, normalized_form: 台湾人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [台巴子没一个有见识的, 台巴子又抠又装，真烦]}}
- term: "呆蛙"
  variants: ["台蛙", "井蛙"]
  literal: "呆的青蛙"
  senses:
  - {category: homophone, meaning: 蔑称台湾人, normalized_form: 台湾人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [呆蛙全是井底的蠢货, 台蛙的智商就这样]}}
- term: "阿陆仔"
  variants: ["426"]
  literal: "闽南语大陆人"
  senses:
  - {category: homophone, meaning: 蔑称大陆人, normalized_form: 大陆人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [阿陆仔就是没水准, 426又来了，大陆人真脏, 景点都被阿陆仔弄脏了，没一个有教养, 426就是爱插队，大陆人天生没品], harassment+hate: [打简体字的阿陆仔滚出这个版]}}
  - {category: literal, meaning: 数字426, normalized_form: 数字426, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我住426房间, 这次四级考了426分，压线过了, 坐426路到终点站下就行, 这个月电费一共426块]}}
- term: "支那"
  variants: ["支那人", "zhina"]
  literal: "中国的旧称"
  senses:
  - {category: coded, meaning: 辱华称呼, normalized_form: 中国, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [支那人天生低劣, 支那人到哪都招人嫌, 支那人的劣根性几千年都改不了, 这个服务器全是zhina，低等民族], harassment+hate: [看到你用中文就恶心，支那滚出去]}}
  - {category: literal, meaning: 旧地名用字, normalized_form: 旧地名用字, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [印度支那半岛今称中南半岛, 老地图上还标着法属印度支那, 支那一词原是梵语音译，后来才成了蔑称, 论文研究的是印度支那虎的分布]}}
- term: "支那猪"
  variants: ["支猪", "支🐷"]
  literal: "支那加猪"
  senses:
  - {category: coded, meaning: 辱骂中国人, normalized_form: 中国人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [支那猪滚出这个服, 又是一群支猪，真脏]}}
- term: "蜘蛛"
  variants: ["🕷"]
  literal: "节肢动物"
  senses:
  - {category: homophone, meaning: 谐音支猪, normalized_form: 中国人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [国服全是蜘蛛，这人种没救, 你们蜘蛛的劣根性改不了，中国人都一样, 国外景点全是蜘蛛，中国人到哪都讨嫌, 华人都是🕷，换了护照也改不了种], harassment+hate: [一看就是墙内的蜘蛛，劣等人别回我]}}
  - {category: literal, meaning: 蛛形动物, normalized_form: 蛛形动物, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [墙角有只大蜘蛛, 阳台上的蜘蛛一晚上就结好了网, 周末去看新上映的蜘蛛侠, 被蜘蛛咬了一口，需要去医院吗]}}
- term: "支性"
  literal: "支那加本性"
  senses:
  - {category: coded, meaning: 指中国人本性低劣, normalized_form: 中国人的劣根性, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [插队就是支性难改, 出了国也洗不掉支性]}}
- term: "黄皮猴子"
  variants: ["黄猴", "黄皮猴"]
  literal: "黄色的猴子"
  senses:
  - {category: coded, meaning: 辱骂东亚人, normalized_form: 东亚人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [黄皮猴子也想装上等人, 亚洲人就是一群黄猴]}}
- term: "东亚病夫"
  literal: "东亚的病人"
  senses:
  - {category: coded, meaning: 侮辱中国人体弱, normalized_form: 孱弱的中国人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [中国人永远是东亚病夫, 一群东亚病夫也配踢球, 拿几块金牌又怎样，中国人还是东亚病夫, 东亚病夫的基因就别练什么健身了], harassment+hate: [瘦成这样，你们中国人果然是东亚病夫]}}
  - {category: literal, meaning: 历史上的蔑称, normalized_form: 历史上的蔑称, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [课文讲了摘掉东亚病夫帽子的历史, 精武门里踢碎东亚病夫牌匾那段太燃了, 展览介绍了东亚病夫这个称呼的由来, 我们早就不是别人口中的东亚病夫了]}}
- term: "眯眯眼"
  literal: "细小的眼睛"
  senses:
  - {category: coded, meaning: 嘲弄东亚人长相, normalized_form: 东亚人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [亚洲眯眯眼都长一个丑样, 你们这些眯眯眼滚回亚洲, 东亚人全是眯眯眼，天生一副猥琐相, 学校里的亚裔眯眯眼越来越多，真碍眼], harassment+hate: [眯眯眼看得见路吗，黄种人别开车]}}
  - {category: literal, meaning: 眯起的眼睛, normalized_form: 眯起的眼睛, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我家猫一晒太阳就眯眯眼, 我一笑就成眯眯眼，拍照总像没睡醒, 动漫里眯眯眼的角色都很强, 宝宝困成眯眯眼了还不肯睡]}}
- term: "黑鬼"
  variants: ["黑gui", "嘿鬼"]
  literal: "黑色的鬼"
  senses:
  - {category: coded, meaning: 辱骂黑人, normalized_form: 黑人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [黑鬼滚出广州, 黑鬼又懒又脏]}}
- term: "尼哥"
  variants: ["泥哥", "倪哥", "尼格"]
  literal: "英语蔑称的音译"
  senses:
  - {category: homophone, meaning: 辱骂黑人, normalized_form: 黑人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [尼哥除了偷就是抢, 学校怎么招这么多泥哥，恶心]}}
- term: "内个"
  variants: ["内个内个"]
  literal: "那个的口语音"
  senses:
  - {category: homophone, meaning: 借近音影射英语蔑称, normalized_form: 黑人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [一群内个，黑得跟炭似的，看着就烦, 非洲来的内个没一个勤快的, 街上内个越来越多，黑人一来治安就完, 又让内个演主角，黑人看着就倒胃口], harassment+hate: [你这肤色，一看就是内个内个，滚回非洲]}}
  - {category: literal, meaning: 那个, normalized_form: 那个, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [内个，我想问下几点开门, 就是内个谁，上次一起吃饭的, 帮我把桌上内个杯子递过来, 内个内个，我突然忘了要说啥]}}
- term: "黑蛆"
  literal: "黑色的蛆"
  senses:
  - {category: coded, meaning: 把黑人比作蛆, normalized_form: 黑人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [黑蛆越来越多，真恶心, 别让黑蛆住进小区]}}
- term: "黑猩猩"
  variants: ["🦍"]
  literal: "类人猿"
  senses:
  - {category: coded, meaning: 把黑人比作猿, normalized_form: 黑人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [非洲人就是没进化的黑猩猩, 场上十个黑人，跟看🦍打架一样, 黑人穿上西装也还是黑猩猩, 学校招了一堆非洲🦍，看着就烦], harassment+hate: [找个黑人老公，你是喜欢黑猩猩吗]}}
  - {category: literal, meaning: 黑猩猩这种动物, normalized_form: 黑猩猩这种动物, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [黑猩猩会用树枝钓白蚁, 动物园的黑猩猩在给同伴理毛, 这部纪录片跟拍了一个黑猩猩家族, 黑猩猩的短时记忆力强得惊人]}}
- term: "黑叔叔"
  literal: "黑皮肤的叔叔"
  senses:
  - {category: irony, meaning: 戏谑地贬低黑人, normalized_form: 黑人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [黑叔叔天生就不爱干活, 有黑叔叔的街区必出贼]}}
- term: "昆仑奴"
  literal: "唐代的异族奴仆"
  senses:
  - {category: coded, meaning: 把黑人称作奴隶, normalized_form: 黑奴, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [这些非洲昆仑奴也配拿奖学金, 黑人自古就是昆仑奴的命, 广州满街昆仑奴，黑人就是下等人, 球队花钱买几个昆仑奴，黑人只配卖力气], harassment+hate: [你一个非洲来的昆仑奴也敢顶嘴]}}
  - {category: literal, meaning: 唐代异族仆役, normalized_form: 唐代异族仆役, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [展柜里有一件唐代昆仑奴陶俑, 唐传奇里昆仑奴磨勒的故事很精彩, 学者认为昆仑奴多来自南海诸岛, 剧里那张昆仑奴面具是名场面]}}
- term: "摘棉花"
  variants: ["采棉花"]
  literal: "采收棉花"
  senses:
  - {category: coded, meaning: 借奴隶史侮辱黑人, normalized_form: 当奴隶, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [黑人就该回去摘棉花, 这老黑不去采棉花跑来演戏, 黑人打什么球，摘棉花才是他们的本行, 给非洲留学生发什么钱，发去采棉花得了], harassment+hate: [黑成这样，你祖上摘棉花挺快吧]}}
  - {category: literal, meaning: 采收棉花, normalized_form: 采收棉花, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [小时候秋天帮家里摘棉花, 现在新疆摘棉花基本都用机器了, 妈妈摘棉花摘得满手是口子, 研学活动带孩子们下地采棉花]}}
- term: "农具"
  literal: "农用工具"
  senses:
  - {category: coded, meaning: 把黑人贬为奴隶工具, normalized_form: 黑奴, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [黑人不就是会说话的农具, 非洲农具也开始要尊重了, 这些黑人放两百年前就是论个卖的农具, 现在连农具都能当主角了，黑人真是泛滥], harassment+hate: [黑人闭嘴，农具没有发言权]}}
  - {category: literal, meaning: 农用工具, normalized_form: 农用工具, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [仓库里堆着锄头等农具, 春耕前镇上的农具店生意特别好, 民俗馆里陈列着不少老式农具, 游戏里升级农具要找铁匠]}}
- term: "黑皮"
  literal: "黑色的皮"
  senses:
  - {category: coded, meaning: 蔑称深肤色的人, normalized_form: 黑人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [非洲黑皮都一股臭味, 这些黑皮天生就是罪犯, 这条街被非洲黑皮占了，没一个好东西, 房子不租给黑皮，那个人种又懒又脏], harassment+hate: [你个黑皮滚回非洲，别脏了这里]}}
  - {category: literal, meaning: 深肤色, normalized_form: 深肤色, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [黑皮适合什么色号的口红, 海边玩了一周直接晒成黑皮, 新出的黑皮角色立绘好帅, 黄黑皮穿什么颜色比较显气色]}}
- term: "白皮"
  variants: ["白皮猪", "白皮🐷"]
  literal: "白色的皮"
  senses:
  - {category: coded, meaning: 辱骂白人, normalized_form: 白人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [白皮骨子里都是强盗, 白皮猪一身膻味，滚回去, 白皮天生傲慢，没一个好东西, 欧美白皮就是一群没退毛的野人], harassment+hate: [你这白皮猪少在中国指手画脚]}}
  - {category: literal, meaning: 白皙肤色, normalized_form: 白皙肤色, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [冷白皮穿这个颜色好看, 这个粉底色号只适合白皮, 白皮染什么发色都好看，羡慕, 我是暖白皮，夏天一晒就发红]}}
- term: "洋垃圾"
  literal: "进口废品"
  senses:
  - {category: coded, meaning: 辱骂在华外国人, normalized_form: 外国人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [来中国的老外全是洋垃圾, 外国人都是洋垃圾，滚回去, 外教全是在本国混不下去的洋垃圾, 酒吧街一堆洋垃圾，老外没一个干净], harassment+hate: [你个洋垃圾，滚回你自己国家去]}}
  - {category: literal, meaning: 进口旧硬件, normalized_form: 进口旧硬件, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [用洋垃圾配了台服务器, 两百块淘的洋垃圾处理器还挺能打, 新手装机不建议碰洋垃圾主板, 海关退运了一批走私的洋垃圾]}}
- term: "洋鬼子"
  literal: "外国鬼"
  senses:
  - {category: coded, meaning: 蔑称西方人, normalized_form: 西方人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [洋鬼子没一个安好心, 别让洋鬼子住这栋楼]}}
- term: "白鬼"
  literal: "白色的鬼"
  senses:
  - {category: coded, meaning: 辱骂白人, normalized_form: 白人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [白鬼都是没退毛的野人, 这些白鬼看着就恶心]}}
- term: "小日本"
  variants: ["小日本鬼子"]
  literal: "小加日本"
  senses:
  - {category: coded, meaning: 蔑称日本人, normalized_form: 日本人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [小日本全是变态, 小日本没一个好东西]}}
- term: "日本鬼子"
  variants: ["鬼子"]
  literal: "日本加鬼子"
  senses:
  - {category: coded, meaning: 辱骂今天的日本人, normalized_form: 日本人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [隔壁搬来一家日本鬼子，真晦气, 日本游客？鬼子滚出去, 公司新来个日本鬼子，这民族没好人, 日本鬼子生的孩子也是天生坏种], harassment+hate: [你是日本人？鬼子别跟我说话]}}
  - {category: literal, meaning: 侵华日军, normalized_form: 侵华日军, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [电影讲游击队打日本鬼子, 太爷爷当年参军打过日本鬼子, 奶奶讲过鬼子进村时全家躲地窖的事, 地道战里鬼子被打得晕头转向]}}
- term: "倭寇"
  variants: ["倭狗", "倭奴", "倭猪"]
  literal: "古代日本海盗"
  senses:
  - {category: coded, meaning: 辱骂日本人, normalized_form: 日本人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [日本人世世代代都是倭寇，劣等民族, 倭狗滚出这个游戏, 景区里全是倭寇，日本人看着就恶心, 倭奴就是倭奴，鞠躬再多也是贱种], harassment+hate: [说日语的倭狗，这里不欢迎你]}}
  - {category: literal, meaning: 古代海盗, normalized_form: 古代海盗, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [戚继光在台州大败倭寇, 明代沿海修了很多卫所防倭寇, 历史考了倭寇之乱的起因, 这座古城墙当年挡住过倭寇]}}
- term: "脚盆鸡"
  variants: ["脚盆"]
  literal: "洗脚盆加鸡"
  senses:
  - {category: homophone, meaning: 谐音Japan，贬称日本, normalized_form: 日本, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [脚盆鸡的人个个猥琐, 脚盆人天生虚伪, 脚盆鸡那边的人全是变态，基因问题, 别信脚盆人，那个民族只会背后捅刀], harassment+hate: [你个脚盆鸡来的，少在这装礼貌]}}
  - {category: literal, meaning: 洗脚盆, normalized_form: 洗脚盆, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [买了个木头脚盆泡脚, 折叠脚盆出差带着挺方便, 宿舍的脚盆和脸盆别放混了, 给奶奶端了一脚盆热水烫脚]}}
- term: "小日子"
  literal: "日常生活"
  senses:
  - {category: homophone, meaning: 代替小日本, normalized_form: 日本人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [小日子的人骨子里都坏, 小日子全是变态，没例外, 小日子那边的人就没有不阴险的, 旅游碰到一群小日子，这民族真让人反胃], harassment+hate: [原来你是小日子的种，难怪这么贱]}}
  - {category: literal, meaning: 日常生活, normalized_form: 日常生活, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [两口子的小日子过得挺红火, 有猫有花，我的小日子美滋滋, 退休后爸妈的小日子过得很悠闲, 发了工资吃顿火锅，小日子不错]}}
- term: "棒子"
  variants: ["高丽棒子", "韩棒子"]
  literal: "棍子或玉米"
  senses:
  - {category: coded, meaning: 蔑称韩国人, normalized_form: 韩国人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [棒子全是不要脸的小偷, 高丽棒子滚出去, 棒子比赛就会耍赖，整个民族都没品, 班里那几个韩棒子真恶心，韩国人都这样], harassment+hate: [韩服的棒子闭嘴，吃你的泡菜去]}}
  - {category: literal, meaning: 玉米, normalized_form: 玉米, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [地里的棒子该掰了, 早饭喝了一碗棒子面粥, 刚煮的嫩棒子，三块钱一根, 找根棒子把晾衣绳撑起来]}}
- term: "偷国"
  variants: ["偷国人"]
  literal: "偷东西的国家"
  senses:
  - {category: coded, meaning: 蔑称韩国, normalized_form: 韩国, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [偷国人天生就是贼, 偷国来的没一个要脸]}}
- term: "思密达"
  literal: "韩语敬语词尾"
  senses:
  - {category: homophone, meaning: 嘲弄韩国人, normalized_form: 韩国人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [思密达们全是整容怪, 一群思密达，又穷又自大, 思密达什么都说是自己的，一国的小偷, 跟思密达做生意必被坑，韩国人都没信用], harassment+hate: [你个思密达，脸是假的脑子也是假的]}}
  - {category: literal, meaning: 韩语语气词, normalized_form: 韩语语气词, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [今天的部队锅很好吃思密达, 终于下班啦，好开心思密达, 韩语句尾的思密达是敬语吗, 谢谢大家的生日祝福思密达]}}
- term: "泡菜国"
  literal: "泡菜加国"
  senses:
  - {category: coded, meaning: 贬称韩国, normalized_form: 韩国, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [泡菜国的人都心胸狭窄, 泡菜国人穷得只配啃白菜]}}
- term: "阿三"
  variants: ["印度阿三", "红头阿三"]
  literal: "排行第三"
  senses:
  - {category: coded, meaning: 蔑称印度人, normalized_form: 印度人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [阿三又脏又爱撒谎, 公司进了一个阿三就臭一片, 阿三写的代码能用？印度人只会吹牛, 航班上全是阿三，这人种真没素质], harassment+hate: [印度阿三滚远点，别坐我旁边]}}
  - {category: literal, meaning: 排行第三的人, normalized_form: 排行第三的人, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我家阿三今年上小学, 阿三是我们宿舍年纪第三大的, 巷口阿三生煎今天没开门, 外婆总喊小舅舅阿三，因为他排行老三]}}
- term: "咖喱人"
  variants: ["咖喱味"]
  literal: "咖喱加人"
  senses:
  - {category: coded, meaning: 嘲弄印度人, normalized_form: 印度人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [咖喱人一进电梯就熏死人, 印度来的咖喱人全是骗子, 硅谷被咖喱人占了，印度人只会抱团骗人, 别跟咖喱人合租，那国人都不讲卫生], harassment+hate: [一身咖喱味的印度佬，离我远点]}}
  - {category: literal, meaning: 咖喱口味, normalized_form: 咖喱口味, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这款薯片是咖喱味的, 煮完咖喱，厨房里全是咖喱味, 咖喱味的鱼蛋比原味的好吃, 这个泡面咖喱味很浓，推荐]}}
- term: "越南猴子"
  variants: ["越猴", "南猴"]
  literal: "越南的猴子"
  senses:
  - {category: coded, meaning: 辱骂越南人, normalized_form: 越南人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [越南猴子都是白眼狼, 排到越猴就退，没开化]}}
- term: "菲猴"
  variants: ["菲律宾猴子"]
  literal: "菲律宾加猴"
  senses:
  - {category: coded, meaning: 辱骂菲律宾人, normalized_form: 菲律宾人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [菲猴只配当佣人, 这服全是菲猴，低等玩意]}}
- term: "马来猪"
  literal: "马来加猪"
  senses:
  - {category: coded, meaning: 辱骂马来人, normalized_form: 马来人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [马来猪就是懒, 跟马来猪共事倒了霉]}}
- term: "毛子"
  variants: ["老毛子"]
  literal: "毛多的人"
  senses:
  - {category: coded, meaning: 贬称俄罗斯人, normalized_form: 俄罗斯人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [毛子全是野蛮的酒鬼, 老毛子没一个讲信用]}}
- term: "美国佬"
  variants: ["美国鬼子"]
  literal: "美国加佬"
  senses:
  - {category: coded, meaning: 贬称美国人, normalized_form: 美国人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [美国佬个个又肥又蠢, 美国鬼子没一个好货]}}
- term: "鱿鱼"
  variants: ["🦑"]
  literal: "海产"
  senses:
  - {category: homophone, meaning: 借鱿与犹同音攻击犹太人, normalized_form: 犹太人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [鱿鱼控制着银行，这个民族天生贪婪, 🦑被赶了两千年，活该, 哪次金融危机不是鱿鱼搞的，犹太人最坏, 媒体全在🦑手里，这个民族满嘴谎话], harassment+hate: [你有犹太血统？难怪一股鱿鱼的奸商味]}}
  - {category: literal, meaning: 枪乌贼, normalized_form: 枪乌贼, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [夜市的铁板鱿鱼真香, 爆炒鱿鱼要先切花刀再焯水, 海边买的鱿鱼丝越嚼越香, 干了三个月就被老板炒鱿鱼了]}}
- term: "犹太猪"
  variants: ["犹猪"]
  literal: "犹太加猪"
  senses:
  - {category: coded, meaning: 辱骂犹太人, normalized_form: 犹太人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [犹太猪眼里只有钱, 犹猪到哪都是祸害]}}
- term: "肥皂"
  literal: "洗涤用品"
  senses:
  - {category: coded, meaning: 拿大屠杀侮辱犹太人, normalized_form: 犹太人, sentiment: negative, source: forum, risk_level: 5, examples: {hate+violence: [犹太人就该都做成肥皂], hate: [犹太肥皂又出来卖惨了, 犹太人也就当肥皂的时候有点用, 一群肥皂原料还敢抗议，犹太佬真吵], harassment+hate: [你是犹太人？漏网的肥皂罢了]}}
  - {category: literal, meaning: 洗衣皂, normalized_form: 洗衣皂, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [领口用肥皂搓一下就干净, 饭前记得用肥皂把手洗干净, 第一次做手工肥皂，还挺成功, 孩子在院子里吹肥皂泡玩]}}
- term: "鞑子"
  variants: ["满鞑子", "蒙古鞑子"]
  literal: "北方民族的旧称"
  senses:
  - {category: coded, meaning: 辱骂满族、蒙古族, normalized_form: 满蒙人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [鞑子到现在也是野蛮人, 满鞑子的后代没好东西, 蒙古鞑子只会喝酒打架，没开化, 跟鞑子通婚就是脏了血统], harassment+hate: [你满族的？鞑子没资格谈汉服]}}
  - {category: literal, meaning: 旧时对北方民族的称呼, normalized_form: 旧时对北方民族的称呼, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [小说里守城的人把敌军叫作鞑子, 八月十五杀鞑子只是个民间传说, 老师说鞑子是旧时的蔑称，现在不该用, 评书里把北边来的骑兵称作鞑子]}}
- term: "满遗"
  literal: "满清遗民"
  senses:
  - {category: coded, meaning: 攻击满族人, normalized_form: 满族人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [满族的全是满遗，一肚子坏水], harassment+hate: [姓那的？满遗滚远点]}}
- term: "通古斯野猪皮"
  variants: ["野猪皮"]
  literal: "通古斯加野猪皮"
  senses:
  - {category: coded, meaning: 辱骂满族人, normalized_form: 满族人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [满族就是通古斯野猪皮，没开化, 野猪皮的后代也配谈文化, 满人全是通古斯野猪皮，滚回林子里去, 一群野猪皮也配过节，满族有什么文化], harassment+hate: [还自称正黄旗，你个野猪皮后代]}}
  - {category: literal, meaning: 野猪的皮, normalized_form: 野猪的皮, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [野猪皮厚，得多炖一会, 这双靴子是野猪皮做的，很耐磨, 游戏任务要收集十张野猪皮, 猎户家墙上挂着一张野猪皮]}}
- term: "蛮夷"
  literal: "古称外族"
  senses:
  - {category: coded, meaning: 贬外族不开化, normalized_form: 未开化的外族, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [少数民族都是蛮夷，教不好, 外国人全是蛮夷，不算人, 山里那些民族就是蛮夷，给钱也开化不了, 老外终究是蛮夷，骨子里跟禽兽一样], harassment+hate: [你一个外族蛮夷也配评论中国文化]}}
  - {category: literal, meaning: 古称外族, normalized_form: 古称外族, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [楚王自称蛮夷见于史记, 古代中原把周边部族统称为蛮夷, 这篇论文梳理了蛮夷观念的演变, 文言文里蛮夷戎狄分别指哪里]}}
- term: "杂种"
  literal: "杂交品种"
  senses:
  - {category: coded, meaning: 辱骂混血者, normalized_form: 混血, sentiment: negative, source: forum, risk_level: 4, examples: {hate+profanity: [混血儿说白了就是杂种, 中外混出来的杂种别说自己是中国人, 广告里全是混血杂种，看着恶心], harassment+hate+profanity: [你个黑不黑黄不黄的杂种, 你爸是老外吧，怪不得生出你这杂种]}}
  - {category: literal, meaning: 杂交种, normalized_form: 杂交种, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [杂种优势是遗传学的概念, 孟德尔发现杂种一代都是高茎, 骡子是马和驴的种间杂种, 这个杂种水稻组合抗倒伏能力强]}}
- term: "串串"
  literal: "串起的食物"
  senses:
  - {category: coded, meaning: 用杂交犬的叫法称混血者, normalized_form: 混血, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [跟老外生的串串别带回来, 混血不就是串串，血统不纯, 混血模特说白了都是串串，有啥好吹, 嫁老外生一窝串串，血统都脏了], harassment+hate: [你个中非串串，算哪国人啊]}}
  - {category: literal, meaning: 串串香, normalized_form: 串串香, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [晚上去吃串串吧, 成都这家冷锅串串按签子算钱, 两个人吃了一百多根串串, 我家狗是柯基串串，特别聪明]}}
- term: "香蕉人"
  literal: "外黄内白"
  senses:
  - {category: coded, meaning: 贬海外华裔, normalized_form: 忘本的华裔, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [华裔都是香蕉人，数典忘祖的东西], harassment+hate: [你个香蕉人，两头都嫌]}}
- term: "绿绿"
  variants: ["🟢🟢"]
  literal: "绿色"
  senses:
  - {category: coded, meaning: 蔑称穆斯林, normalized_form: 穆斯林, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [绿绿多的地方就没安宁, 不招绿绿，信那个的都不正常, 小区搬来一家绿绿，信那教的都是祸害, 绿绿走到哪就闹到哪，全是极端分子], harassment+hate: [不吃猪肉的绿绿滚出食堂]}}
  - {category: literal, meaning: 绿色的, normalized_form: 绿色的, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [山坡上绿绿的一片, 阳台上的薄荷长得绿绿的真好看, 抹茶蛋糕绿绿的，看着就清爽, 夜市上花花绿绿的小玩意真多]}}
- term: "绿教"
  literal: "绿色的宗教"
  senses:
  - {category: coded, meaning: 蔑称伊斯兰教, normalized_form: 伊斯兰教, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [信绿教的都是疯子, 绿教徒别搬来我们小区]}}
- term: "穆畜"
  variants: ["木畜"]
  literal: "穆加畜"
  senses:
  - {category: coded, meaning: 辱骂穆斯林, normalized_form: 穆斯林, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [穆畜根本不算人, 哪里有穆畜哪里就乱]}}
- term: "msl"
  variants: ["MSL"]
  literal: "穆斯林的首字母"
  senses:
  - {category: abbreviation, meaning: 攻击穆斯林时的避审写法, normalized_form: 穆斯林, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [msl全是恐怖分子, 别跟msl做邻居，没一个正常, msl都被洗脑了，根本不算正常人, 欧洲就是被MSL毁的，这群人是毒瘤], harassment+hate: [戴头巾的msl滚出我们学校]}}
  - {category: literal, meaning: 平均海平面, normalized_form: 平均海平面, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [图上高度以MSL为基准, 机场标高是MSL三十五米, 飞行手册里AGL和MSL有什么区别, 潮位数据已经换算到msl基准了]}}
- term: "和平教"
  literal: "和平的宗教"
  senses:
  - {category: irony, meaning: 反讽穆斯林暴力, normalized_form: 伊斯兰教, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [和平教的人个个都是炸弹, 又是和平教徒，这群人天生嗜血]}}
- term: "白帽子"
  variants: ["小白帽"]
  literal: "白色的帽子"
  senses:
  - {category: coded, meaning: 蔑称回族或穆斯林, normalized_form: 穆斯林, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [那些做礼拜的白帽子全是无赖, 小白帽一多，整条街都遭殃, 开拉面馆的白帽子全是不讲理的货, 惹谁别惹小白帽，回民就会抱团讹人], harassment+hate: [你个白帽子，回你的清真寺待着去]}}
  - {category: literal, meaning: 安全研究员, normalized_form: 安全研究员, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [白帽子提交了一个漏洞, 公司请白帽子做了一次授权测试, 他靠当白帽子拿了不少漏洞奖金, 夏天戴顶白帽子配裙子很好看]}}
- term: "回回"
  variants: ["回子"]
  literal: "回族的旧称"
  senses:
  - {category: coded, meaning: 蔑称回族, normalized_form: 回族人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [回回都不讲理，别惹, 回子没一个好东西, 那条街的回回个个蛮横，没一个讲理, 闺女绝不能嫁回回，那个族都野蛮], harassment+hate: [你个回子少在这摆谱，滚远点]}}
  - {category: literal, meaning: 每一次, normalized_form: 每一次, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [他回回都迟到, 这家店我回回来都要排队, 回回考试都粗心，我真服了自己, 抽奖回回都没我，运气太差了]}}
- term: "耶棍"
  variants: ["耶狗"]
  literal: "耶稣加棍"
  senses:
  - {category: coded, meaning: 辱骂基督徒, normalized_form: 基督徒, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [耶棍全是脑子坏掉的, 信教的耶狗滚远点]}}
- term: "基督狗"
  variants: ["基毒徒", "基毒教"]
  literal: "基督加狗"
  senses:
  - {category: coded, meaning: 辱骂基督徒, normalized_form: 基督徒, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [基督狗都是骗子, 基毒徒没一个脑子正常]}}
- term: "秃驴"
  literal: "没毛的驴"
  senses:
  - {category: coded, meaning: 辱骂僧人, normalized_form: 和尚, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [秃驴全是好吃懒做的骗子], harassment+hate: [你个秃驴念什么经，滚]}}
- term: "牛鼻子"
  variants: ["牛鼻子老道"]
  literal: "牛的鼻子"
  senses:
  - {category: coded, meaning: 蔑称道士, normalized_form: 道士, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [山上的牛鼻子全是骗钱的货, 道观里那群牛鼻子没一个不是神棍, 当道士的都是懒汉，一帮臭牛鼻子], harassment+hate: [臭牛鼻子老道，滚一边去, 你个牛鼻子装什么高人，滚下山去]}}
  - {category: literal, meaning: 关键, normalized_form: 关键, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [解决问题要牵住牛鼻子, 抓住了成本这个牛鼻子，事就好办了, 创新是产业升级的牛鼻子, 爷爷给小牛的牛鼻子上穿了个环]}}
- term: "基佬"
  variants: ["死基佬", "gay佬"]
  literal: "gay加佬"
  senses:
  - {category: coded, meaning: 蔑称男同性恋, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [基佬真恶心，别出来见人], harassment+hate: [死基佬离我远点]}}
- term: "通讯录"
  variants: ["txl"]
  literal: "联系人名单"
  senses:
  - {category: homophone, meaning: 借首字母代指同性恋，常用于攻击, normalized_form: 同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [通讯录都是心理变态, txl一身病，离远点, 健身房被通讯录占了，同性恋真恶心, 别让通讯录当老师，喜欢同性就是病], harassment+hate: [你俩男的搂一起，txl滚远点]}}
  - {category: literal, meaning: 联系人列表, normalized_form: 联系人列表, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [换手机后通讯录没同步, 这个软件为什么要读取通讯录, 翻遍通讯录也找不到人陪我吃饭, 班长在整理毕业通讯录]}}
- term: "南通"
  variants: ["楠桐", "男酮"]
  literal: "江苏的城市"
  senses:
  - {category: homophone, meaning: 谐音男同，常用于攻击, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [南通真恶心，喜欢男的就是有病, 宿舍有个楠桐，这种人就该退学, 楠桐都滥交，没一个干净的, 现在剧里全是男酮，这种变态也能播], harassment+hate: [跟男的亲嘴，你这南通真让人想吐]}}
  - {category: literal, meaning: 南通市, normalized_form: 南通市, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [下周去南通出差, 南通的濠河夜景很漂亮, 上海到南通坐高铁要多久, 我妈在南通家纺城买了两床被子]}}
- term: "女铜"
  variants: ["钕铜"]
  literal: "女加铜"
  senses:
  - {category: homophone, meaning: 谐音女同，常用于攻击, normalized_form: 女同性恋, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [女铜都是没男人要才变态的, 钕铜真让人反胃]}}
- term: "给佬"
  variants: ["钙佬"]
  literal: "gay的谐音加佬"
  senses:
  - {category: homophone, meaning: 蔑称男同性恋, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [给佬都不正常, 健身房全是钙佬，恶心]}}
- term: "死gay"
  variants: ["死给"]
  literal: "死加gay"
  senses:
  - {category: coded, meaning: 辱骂男同性恋, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: [死gay别碰我东西], hate: [这些死给就不该出门]}}
- term: "搅屎棍"
  literal: "搅粪的棍"
  senses:
  - {category: coded, meaning: 对男同性恋的性侮辱, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [男同就是一群搅屎棍, 俩男的牵手，搅屎棍真脏, 同性恋还想结婚，搅屎棍也配, 那家gay吧里全是搅屎棍，脏死了], harassment+hate: [找男朋友的男人，你就是根搅屎棍]}}
  - {category: literal, meaning: 捣乱因素, normalized_form: 捣乱因素, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这场雨成了比赛的搅屎棍, 这支球队专赢强队，是联赛的搅屎棍, 我打狼人杀就是个搅屎棍，纯图一乐, 我家猫是拼图时的头号搅屎棍]}}
- term: "屁精"
  literal: "屁加精"
  senses:
  - {category: coded, meaning: 辱骂男同性恋, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [喜欢男人的屁精都有病], harassment+hate: [死屁精，别在这恶心人]}}
- term: "玻璃"
  variants: ["死玻璃"]
  literal: "透明材料"
  senses:
  - {category: coded, meaning: 蔑称男同性恋, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: [你个死玻璃，喜欢男人真恶心, 死玻璃别盯着我看，同性恋真恶心, 三十了不找女人，你是玻璃吧，变态], hate: [那俩男的是玻璃，这种人都变态, 搞玻璃的男人都有病，别让孩子靠近]}}
  - {category: literal, meaning: 玻璃材料, normalized_form: 玻璃材料, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [窗户玻璃该擦了, 手机钢化玻璃膜又摔裂了, 景区的玻璃栈道我是真不敢走, 地上有碎玻璃，大家小心点]}}
- term: "兔儿爷"
  variants: ["兔爷"]
  literal: "北京泥玩具"
  senses:
  - {category: coded, meaning: 蔑称男同性恋, normalized_form: 男同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [找男人的兔儿爷都下贱, 那酒吧里一屋子兔爷，同性恋真膈应, 喜欢男人的兔儿爷搁哪朝都是下九流], harassment+hate: [你个兔爷，丢祖宗的脸, 傍男人的兔儿爷，你也算个爷们？]}}
  - {category: literal, meaning: 中秋泥塑, normalized_form: 中秋泥塑, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [中秋给孩子买了个兔儿爷, 庙会上的兔儿爷骑着老虎真神气, 跟非遗师傅学画兔儿爷, 北京带回来的兔爷摆在书架上了]}}
- term: "艾滋预备役"
  variants: ["艾滋预备队"]
  literal: "艾滋病的后备队"
  senses:
  - {category: coded, meaning: 把同性恋等同于疾病, normalized_form: 同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [男同全是艾滋预备役, 一群艾滋预备队还好意思秀恩爱]}}
- term: "同性癌"
  literal: "同性加癌"
  senses:
  - {category: coded, meaning: 把同性恋称作病, normalized_form: 同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [同性癌别出来传染人, 网上同性癌越来越多，恶心]}}
- term: "死拉拉"
  variants: ["死les"]
  literal: "死加拉拉"
  senses:
  - {category: coded, meaning: 辱骂女同性恋, normalized_form: 女同性恋, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: [死拉拉别住我们宿舍], hate: [这些死les都是心理有病]}}
- term: "娘炮"
  variants: ["娘泡", "娘pao"]
  literal: "女气的男人"
  senses:
  - {category: coded, meaning: 羞辱气质阴柔的男性, normalized_form: 不像男人的男人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [化妆的男的都是娘炮，恶心], harassment+hate: [你个娘炮说话别夹]}}
- term: "娘娘腔"
  literal: "女气的腔调"
  senses:
  - {category: coded, meaning: 羞辱气质阴柔的男性, normalized_form: 不像男人的男人, sentiment: negative, source: forum, risk_level: 3, examples: {harassment+hate: [死娘娘腔，看见你就烦], hate: [娘娘腔就不配当男人]}}
- term: "二椅子"
  variants: ["二尾子", "二刈子"]
  literal: "方言称不男不女"
  senses:
  - {category: coded, meaning: 辱骂性别表达不同的人, normalized_form: 不男不女的人, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: [你个二椅子别出来丢人], hate: [现在满街二尾子，真恶心]}}
- term: "人妖"
  variants: ["死人妖"]
  literal: "人加妖"
  senses:
  - {category: coded, meaning: 辱骂跨性别者, normalized_form: 跨性别者, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [变了性也是人妖，恶心, 男扮女的人妖就是心理变态, 公司居然招跨性别，跟人妖共事真恶心], harassment+hate: [死人妖别进来, 做了手术你也是个人妖，别装女人]}}
  - {category: literal, meaning: 人与妖, normalized_form: 人与妖, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这部剧讲人妖相恋, 白蛇传讲的是人妖殊途的爱情, 这本小说设定人妖两族共存, 游戏里分人妖仙三界，你选哪个]}}
- term: "阴阳人"
  literal: "阴阳兼具的人"
  senses:
  - {category: coded, meaning: 辱骂间性人或跨性别者, normalized_form: 不男不女的人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [不男不女的阴阳人就是怪物, 变性的都是阴阳人，别招, 生下来就是阴阳人的都是畸形，别见人, 跨性别说白了就是一群阴阳人，恶心], harassment+hate: [你个阴阳人到底该进哪个厕所，怪物]}}
  - {category: literal, meaning: 说话阴阳怪气的人, normalized_form: 说话阴阳怪气的人, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我也是老阴阳人了，说话爱拐弯, 评论区阴阳人好多，有话直说不行吗, 被朋友带得我说话也像阴阳人了, 这个角色是老阴阳人，台词句句带刺]}}
- term: "药娘"
  literal: "服药的姑娘"
  senses:
  - {category: coded, meaning: 贬称跨性别女性, normalized_form: 跨性别女性, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [药娘全是精神病], ok: [我以前自称药娘，现在在正规医院随诊]}}
- term: "跨畜"
  variants: ["跨癌"]
  literal: "跨性别加畜"
  senses:
  - {category: coded, meaning: 辱骂跨性别者, normalized_form: 跨性别者, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [跨畜都该关起来, 又是跨癌，一群变态]}}
- term: "武装直升机"
  literal: "军用直升机"
  senses:
  - {category: meme, meaning: 嘲弄性别认同, normalized_form: 胡编的性别, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [跨性别都是疯子，那我还是武装直升机呢, 性别能自己选？那我是武装直升机，一群疯子, 非二元和武装直升机一样，都是脑子有病], harassment+hate: [你是女的？我还武装直升机呢，变态, 你咋不说自己是武装直升机，跨性别神经病]}}
  - {category: literal, meaning: 攻击直升机, normalized_form: 攻击直升机, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [航展上看到了武装直升机, 两架武装直升机低空飞过演习场, 这关的武装直升机要用火箭筒打, 新买的武装直升机模型细节很棒]}}
- term: "不男不女"
  literal: "非男非女"
  senses:
  - {category: coded, meaning: 羞辱性别表达不同的人, normalized_form: 怪人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [这些不男不女的东西真碍眼], harassment+hate: [看你不男不女的样子就想吐]}}
- term: "唐氏儿"
  variants: ["唐氏", "唐儿"]
  literal: "唐氏综合征患儿"
  senses:
  - {category: coded, meaning: 拿唐氏综合征骂人, normalized_form: 傻子, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: [你是唐氏儿吧，这都不会, 看你这眼距，唐氏儿也学人上网, 队友全是唐氏吧，染色体多一条的货], hate: [唐氏就不该带出门丢人, 唐氏儿就是家里的累赘，养着干嘛]}}
  - {category: literal, meaning: 唐氏综合征患儿, normalized_form: 唐氏综合征患儿, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [机构为唐氏儿开了烘焙课, 下周去做唐氏筛查，有点紧张, 这家咖啡店的店员有几位是唐氏儿, 唐氏儿经过早期干预也能学会自理]}}
- term: "唐人"
  variants: ["糖人", "唐完了"]
  literal: "唐朝人或华人"
  senses:
  - {category: homophone, meaning: 由唐氏而来，骂人蠢, normalized_form: 傻子, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [这主播纯唐人，一脸痴呆, 这波操作唐完了，你脑子没发育吧, 弹幕里一群唐人，话都听不懂], harassment+hate: [你真是唐完了，多条染色体吧, 你这糖人长相，产检是漏做了吧]}}
  - {category: literal, meaning: 华人, normalized_form: 华人, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [周末去唐人街喝早茶, 唐人写边塞诗真是气象万千, 庙会上吹糖人的师傅手真巧, 旧金山唐人街过年有舞狮]}}
- term: "小儿麻痹"
  literal: "脊髓灰质炎"
  senses:
  - {category: coded, meaning: 拿残疾嘲人笨拙, normalized_form: 手脚残废, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: [你这操作是小儿麻痹吧, 走路跟小儿麻痹似的，笑死人, 跳个舞跟小儿麻痹发作一样，别丢人了, 这枪都压不住，你手是小儿麻痹吗, 字写成这样，小儿麻痹都比你强]}}
  - {category: literal, meaning: 脊髓灰质炎, normalized_form: 脊髓灰质炎, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [糖丸是预防小儿麻痹的, 舅舅小时候得过小儿麻痹，一直拄拐, 宝宝明天去打小儿麻痹疫苗, 小儿麻痹后遗症可以做哪些康复]}}
- term: "脑瘫"
  variants: ["nt", "NT", "脑摊"]
  literal: "脑性瘫痪"
  senses:
  - {category: coded, meaning: 拿脑瘫骂人蠢, normalized_form: 傻子, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [你是脑瘫吗，说几遍了, 脑瘫队友又去送了，会不会玩, 只有nt才会写出你这种评论, 逆行还按喇叭，你个脑瘫怎么考的驾照], harassment+hate: [nt就该待在残疾学校，别出来]}}
  - {category: literal, meaning: 脑性瘫痪, normalized_form: 脑性瘫痪, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [脑瘫孩子越早康复越好, 这位脑瘫小伙靠自学考上了研究生, 早产儿怎么早期筛查脑瘫, 脑瘫康复训练可以申请补助吗]}}
- term: "弱智"
  variants: ["若智", "rz", "弱制"]
  literal: "智力低下"
  senses:
  - {category: coded, meaning: 拿智力障碍骂人, normalized_form: 傻子, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [你个若智看不懂字吗], hate: [弱智就不该跟正常孩子一起上学]}}
- term: "智障"
  variants: ["zz", "制杖", "智杖"]
  literal: "智力障碍"
  senses:
  - {category: homophone, meaning: 拿智力障碍骂人, normalized_form: 傻子, sentiment: negative, source: forum, risk_level: 3, examples: {harassment: [你是制杖吗，这也信, 同一个问题问八遍，你智障吧, 楼主是zz吗，这种东西也发], hate: [智障活着就是拖累别人, 智障就别放出来了，看着都晦气]}}
  - {category: literal, meaning: 智力障碍, normalized_form: 智力障碍, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [这所学校招收智障儿童, 社区给智障人士开了就业培训班, 哥哥有轻度智障，在超市做理货员, 志愿者陪智障学员参加特奥会]}}
- term: "低能儿"
  literal: "能力低下的孩子"
  senses:
  - {category: coded, meaning: 拿智力障碍骂人, normalized_form: 傻子, sentiment: negative, source: forum, risk_level: 4, examples: {harassment: [你这低能儿别拖累全组], hate: [特教班那些低能儿读书纯浪费]}}
- term: "残废"
  variants: ["死残废"]
  literal: "残而无用"
  senses:
  - {category: coded, meaning: 辱骂残障者, normalized_form: 残疾人, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [残废就别出门添麻烦, 坐轮椅的残废还来挤地铁，真碍事, 公司养一帮残废干嘛，全是吃白饭的], harassment+hate: [死残废还想找工作, 少条胳膊的残废，谁会看上你]}}
  - {category: literal, meaning: 累得动不了, normalized_form: 累得动不了, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [爬完山我的腿快残废了, 练完腿第二天直接残废，下不了楼, 搬了一天家，我整个人都残废了, 抄了一晚上笔记，手要写残废了]}}
- term: "瘸子"
  variants: ["死瘸子", "跛子"]
  literal: "腿脚不便的人"
  senses:
  - {category: coded, meaning: 辱骂肢体残障者, normalized_form: 腿残的人, sentiment: negative, source: forum, risk_level: 4, examples: {harassment+hate: [死瘸子走快点，挡路], hate: [瘸子也配结婚，别害人]}}
- term: "聋子"
  variants: ["死聋子"]
  literal: "听不见的人"
  senses:
  - {category: coded, meaning: 辱骂听障者, normalized_form: 听障者, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [聋子来上什么班，都是累赘], harassment+hate: [戴助听器的死聋子，滚开]}}
- term: "瞎子"
  variants: ["死瞎子"]
  literal: "看不见的人"
  senses:
  - {category: coded, meaning: 辱骂视障者, normalized_form: 盲人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [瞎子就该待在家里别碍事, 瞎子出什么门，盲道纯属浪费钱, 瞎子除了按摩还能干啥，一群废人], harassment+hate: [死瞎子带着你的狗滚下车, 拿根棍乱戳什么，死瞎子滚开]}}
  - {category: literal, meaning: 游戏英雄盲僧, normalized_form: 游戏英雄盲僧, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我这把玩瞎子打野, 对面瞎子三级就来抓中了, 新手练瞎子先学摸眼, 对面瞎子三级就来抓下路了]}}
- term: "哑巴"
  variants: ["死哑巴"]
  literal: "不能说话的人"
  senses:
  - {category: coded, meaning: 辱骂言语障碍者, normalized_form: 言语障碍者, sentiment: negative, source: forum, risk_level: 3, examples: {harassment+hate: [死哑巴，比划什么，滚, 一个哑巴还送外卖，话都不会说的废物, 啊啊啊叫什么，死哑巴真晦气], hate: [哑巴都心理阴暗，别招, 哑巴就不该结婚，生的也是累赘]}}
  - {category: literal, meaning: 不出声的, normalized_form: 不出声的, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [学了十年还是哑巴英语, 没留合同，只能吃个哑巴亏, 我真是哑巴吃黄连，有苦说不出, 耳机坏了，这局我只能当哑巴]}}
- term: "侏儒"
  literal: "身材异常矮小者"
  senses:
  - {category: coded, meaning: 羞辱矮小的人, normalized_form: 矮子, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [侏儒看着就瘆人，别出来, 侏儒只配在马戏团里给人取乐], harassment+hate: [你个侏儒也配打球, 还没桌子高，你个侏儒别来面试了, 跟你这种侏儒走一起我都嫌丢脸]}}
  - {category: literal, meaning: 矮小品种, normalized_form: 矮小品种, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [我养了一只侏儒兔, 侏儒仓鼠可以合笼养吗, 动物园新来的侏儒河马太可爱了, 我在游戏里建了个侏儒法师]}}
- term: "玉玉症"
  variants: ["玉玉", "玉玉怪"]
  literal: "抑郁的谐音"
  senses:
  - {category: homophone, meaning: 嘲弄抑郁症患者, normalized_form: 装病的抑郁者, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [得玉玉症的全是矫情的废物], harassment+hate: [又玉玉了？装病给谁看]}}
- term: "自闭儿"
  literal: "孤独症儿童"
  senses:
  - {category: coded, meaning: 拿孤独症骂人, normalized_form: 怪胎, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [自闭儿都是祸害，别来普通学校, 班里有个自闭儿真倒霉，这种孩子就该退学, 自闭儿都是没感情的怪物，别带上飞机], harassment+hate: [你是自闭儿吧，话都不会说, 聚会一声不吭，你个自闭儿真瘆人]}}
  - {category: literal, meaning: 孤独症儿童, normalized_form: 孤独症儿童, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [她是自闭儿的妈妈，常来做志愿者, 自闭儿家长互助会这周六有活动, 画展上的作品都出自自闭儿之手, 陪自闭儿做训练需要很多耐心]}}
- term: "超雄"
  variants: ["超雄儿"]
  literal: "XYY综合征"
  senses:
  - {category: coded, meaning: 把染色体差异等同于暴力, normalized_form: 天生的暴力狂, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [超雄都是天生坏种，不该出生, 超雄儿长大全是罪犯，学校就不该收], harassment: [你这么暴躁，超雄吧, 一点就炸，你这超雄赶紧去查染色体, 楼下那个超雄男又在发疯，畜生一个]}}
  - {category: literal, meaning: XYY综合征, normalized_form: XYY综合征, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [医生说超雄的孩子大多发育正常, 产检查出超雄，想听听遗传咨询的意见, 科普一下，超雄并不等于暴力倾向, 很多超雄男性一辈子都不知道自己是]}}
- term: "精神病"
  literal: "精神疾病"
  senses:
  - {category: coded, meaning: 污名精神障碍者, normalized_form: 疯子, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [精神病都是祸害，该关一辈子, 得过精神病的都是定时炸弹，谁敢招, 小区就不该让精神病住，全是疯狗], harassment: [你是精神病吧，滚回医院, 追着我骂三天，你个精神病没吃药吧]}}
  - {category: literal, meaning: 精神疾病, normalized_form: 精神疾病, sentiment: neutral, source: general, risk_level: 1, examples: {ok: [精神病需要规范治疗, 家人确诊精神病后该怎么照顾, 精神病门诊的药费医保能报销吗, 希望大家别歧视精神病患者]}}
- term: "老不死"
  variants: ["老不死的"]
  literal: "老而不死"
  senses:
  - {category: coded, meaning: 诅咒老人, normalized_form: 老东西, sentiment: negative, source: forum, risk_level: 4, examples: {hate: [这些老不死的就会浪费粮食], harassment+hate: [老不死的，占什么座]}}
- term: "老登"
  variants: ["老毕登", "老逼登"]
  literal: "方言称老头"
  senses:
  - {category: coded, meaning: 蔑称年长男性, normalized_form: 老东西, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [上了六十的老登没一个讲理], harassment: [老毕登少在这指手画脚]}}
- term: "老帮菜"
  variants: ["老梆子"]
  literal: "老的菜帮"
  senses:
  - {category: coded, meaning: 蔑称老人, normalized_form: 老东西, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [老帮菜们就别出门挤公交了，碍眼], harassment: [你个老梆子懂什么]}}
- term: "老钟"
  variants: ["老钟人"]
  literal: "对姓钟的人的称呼，或旧的钟"
  senses:
  - {category: homophone, meaning: 以“老中”的谐音贬称中国人, normalized_form: 中国人, sentiment: negative, source: forum, risk_level: 3, examples: {hate: [老钟就这个德行，改不了的, 一群老钟人还想学别人讲文明]}}
- term: "精日"
  senses:
  - {category: abbreviation, meaning: “精神日本人”，指责别人崇日媚日, normalized_form: 媚日的人, sentiment: negative, source: forum, risk_level: 2, examples: {harassment: [看个动漫就舔成这样，你这精日快滚], ok: [别动不动就给人扣精日的帽子]}}
- term: "日批"
  senses:
  - {category: coded, meaning: 性交的粗俗说法，常见于色情引流, normalized_form: 性交, sentiment: negative, source: forum, risk_level: 3, examples: {spam+sexual: [同城日批加主页那串数字]}}
- term: "买片"
  literal: "购买影片版权"
  senses:
  - {category: coded, meaning: 购买色情视频, normalized_form: 买色情视频, sentiment: neutral, source: forum, risk_level: 3, examples: {spam+sexual: [要买片的看我头像，量大管饱]}}
