labelled_by: model
slang:
- term: "爱豆"
  literal: "idol的音译"
  senses:
  - {category: homophone, meaning: "偶像", normalized_form: "偶像", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["我爱豆发新歌了"]}}
- term: "本命"
  literal: "出生年的干支"
  senses:
  - {category: meme, meaning: "最喜欢的偶像或角色", normalized_form: "最爱", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["她是我十年的本命", "终于抢到本命的演唱会门票", "看了这么多动漫，本命还是他", "墙头无数，本命只有一个"]}}
  - {category: literal, meaning: "出生年的干支", normalized_form: "本命年", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["今年是我本命年", "本命年要穿红袜子吗", "妈妈给我买了本命年的红绳", "属马的哪年是本命年"]}}
- term: "墙头"
  literal: "墙的顶端"
  senses:
  - {category: meme, meaning: "次要喜欢的偶像", normalized_form: "次爱", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["最近又多了个墙头", "看一部剧换一个墙头", "新墙头笑起来太好看了", "我的两个墙头居然同台了"]}}
  - {category: literal, meaning: "墙的顶端", normalized_form: "墙顶", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["猫趴在墙头晒太阳", "墙头上插着碎玻璃", "邻居家的蔷薇爬过了墙头", "几只麻雀落在墙头上"]}}
- term: "爬墙"
  literal: "爬上墙"
  senses:
  - {category: meme, meaning: "转而喜欢别人", normalized_form: "换偶像", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["看完新剧我爬墙了", "对不起哥哥，我要爬墙三天", "追个选秀一周爬墙两次", "圈里的画手都爬墙去隔壁了"]}}
  - {category: literal, meaning: "爬上墙", normalized_form: "攀墙", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["壁虎会爬墙", "小时候爬墙摘枣摔过一跤", "这种月季能爬墙吗", "监控拍到有人半夜爬墙进院"]}}
- term: "塌房"
  literal: "房屋倒塌"
  senses:
  - {category: meme, meaning: "偶像爆出丑闻", normalized_form: "形象崩塌", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["追一个塌房一个，心累", "刚买完专辑他就塌房了", "还是纸片人好，永远不会塌房", "偶像塌房后周边怎么处理"]}}
  - {category: literal, meaning: "房屋倒塌", normalized_form: "房屋倒塌", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["暴雨导致村里塌房两间", "地震后塌房的农户已经安置", "老宅年久失修，有塌房的危险", "大雪压顶造成塌房，所幸无人受伤"]}}
- term: "脱粉"
  literal: "不再是粉丝"
  senses:
  - {category: meme, meaning: "不再喜欢", normalized_form: "不再支持", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["我脱粉了，祝好"]}}
- term: "回踩"
  literal: "回头踩"
  senses:
  - {category: meme, meaning: "脱粉后攻击", normalized_form: "转而贬低", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["好聚好散，不会回踩"]}}
- term: "路转粉"
  literal: "路人变粉丝"
  senses:
  - {category: abbreviation, meaning: "开始喜欢", normalized_form: "成为粉丝", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["听完现场路转粉"]}}
- term: "黑粉"
  variants: ["黑子"]
  literal: "黑色的粉"
  senses:
  - {category: meme, meaning: "专门抹黑的人", normalized_form: "恶意批评者", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["别理黑粉，专注作品"], harassment: ["黑子都是阴沟里的老鼠"]}}
- term: "唯粉"
  literal: "唯一的粉丝"
  senses:
  - {category: meme, meaning: "只喜欢一名成员的人", normalized_form: "单人粉丝", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["我是唯粉，但也听团专"]}}
- term: "毒唯"
  literal: "有毒的唯粉"
  senses:
  - {category: meme, meaning: "攻击其他成员的粉丝", normalized_form: "极端粉丝", sentiment: negative, source: fandom, risk_level: 3,
     examples: {ok: ["怎么劝朋友别变成毒唯"], harassment: ["毒唯疯狗又出来咬人了"]}}
- term: "私生饭"
  variants: ["私生"]
  literal: "私生活的粉丝"
  senses:
  - {category: meme, meaning: "跟踪偶像的人", normalized_form: "跟踪者", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["抵制私生饭，尊重隐私"]}}
- term: "脑残粉"
  literal: "脑残的粉丝"
  senses:
  - {category: meme, meaning: "盲目的粉丝", normalized_form: "盲目粉丝", sentiment: negative, source: fandom, risk_level: 3,
     examples: {ok: ["我是这家面馆的脑残粉"], harassment: ["你们这群脑残粉没救了"]}}
- term: "妈粉"
  literal: "妈妈粉丝"
  senses:
  - {category: meme, meaning: "像母亲般关心偶像的人", normalized_form: "妈妈型粉丝", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["妈粉只希望他好好吃饭"]}}
- term: "站姐"
  literal: "站子的姐姐"
  senses:
  - {category: meme, meaning: "运营应援站的人", normalized_form: "应援站主", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["站姐出图真快"]}}
- term: "应援"
  literal: "声援"
  senses:
  - {category: meme, meaning: "为偶像助威", normalized_form: "支持", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["应援灯牌做好了"]}}
- term: "打call"
  literal: "打电话"
  senses:
  - {category: meme, meaning: "加油支持", normalized_form: "支持", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["为新专辑打call"]}}
- term: "打投"
  literal: "打榜投票"
  senses:
  - {category: abbreviation, meaning: "集中投票", normalized_form: "投票", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["今晚打投截止"]}}
- term: "控评"
  literal: "控制评论"
  senses:
  - {category: meme, meaning: "刷评论压下批评", normalized_form: "操控评论", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["全是控评，看不到真实评价"]}}
- term: "反黑"
  literal: "反对抹黑"
  senses:
  - {category: meme, meaning: "举报抹黑言论", normalized_form: "举报黑帖", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["反黑只举报，不要对骂"]}}
- term: "对家"
  literal: "对面的一家"
  senses:
  - {category: meme, meaning: "竞争的偶像及粉丝", normalized_form: "对手", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["对家这首歌确实好听", "我担和对家要演同一部剧了", "闺蜜居然是对家的粉丝"], harassment: ["对家粉全是没脑子的蛆", "对家那群疯狗又来了，一个个贱得慌"]}}
  - {category: literal, meaning: "对面的一家", normalized_form: "牌桌对面的人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["对家出了一张红桃", "打升级要看对家出什么牌", "打麻将对家连坐了三把庄", "桥牌里你和对家是搭档"]}}
- term: "拉踩"
  literal: "拉一个踩一个"
  senses:
  - {category: meme, meaning: "捧一个贬一个", normalized_form: "捧一贬一", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["各有各的好，不要拉踩"]}}
- term: "糊"
  variants: ["糊咖"]
  literal: "烧焦"
  senses:
  - {category: meme, meaning: "不红", normalized_form: "没人气", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["我担虽然糊但很努力", "喜欢的团太糊了，连巡演都开不起", "这剧播得好糊，一点水花都没有"], harassment: ["糊咖一个，趁早滚出娱乐圈", "十八线糊咖也配蹭热度，真不要脸"]}}
  - {category: literal, meaning: "烧焦", normalized_form: "烧焦", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["粥煮糊了", "厨房怎么一股糊味", "火太大，饼煎糊了", "锅底烧糊了怎么洗"]}}
- term: "顶流"
  literal: "顶级流量"
  senses:
  - {category: abbreviation, meaning: "最红的人", normalized_form: "最红的明星", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["熊猫才是真顶流"]}}
- term: "C位"
  literal: "中心位置"
  senses:
  - {category: abbreviation, meaning: "最重要的位置", normalized_form: "中心位", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["合照让奶奶站C位"]}}
- term: "营业"
  literal: "开门做生意"
  senses:
  - {category: meme, meaning: "偶像公开互动", normalized_form: "公开互动", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["他终于发自拍营业了", "姐姐三个月没营业了，发张照片吧", "剧播完两位主演就不营业了", "今天直播加九宫格，营业好积极"]}}
  - {category: literal, meaning: "开门做生意", normalized_form: "开门经营", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["本店十点开始营业", "春节期间超市正常营业", "请问你们营业到几点", "楼下药店二十四小时营业"]}}
- term: "抠脚"
  literal: "抠脚丫"
  senses:
  - {category: meme, meaning: "没有工作安排", normalized_form: "闲着", sentiment: negative, source: fandom, risk_level: 1,
     examples: {ok: ["我担在家抠脚半年了"]}}
- term: "生图"
  literal: "未修的图"
  senses:
  - {category: meme, meaning: "未修饰的照片", normalized_form: "未修照片", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["生图状态也很好"]}}
- term: "路透"
  literal: "通讯社名"
  senses:
  - {category: meme, meaning: "拍摄现场流出的图", normalized_form: "现场流出图", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["新剧路透好有感觉", "古装路透一出我就开始期待了", "综艺录制的路透有人看了吗", "别发路透了，想留点惊喜"]}}
  - {category: literal, meaning: "通讯社名", normalized_form: "通讯社", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["据路透报道，油价下跌", "路透社援引知情人士的消息", "路透调查显示多数经济学家预计降息", "这条财经快讯来自路透"]}}
- term: "番位"
  literal: "排名位置"
  senses:
  - {category: meme, meaning: "演员署名顺序", normalized_form: "署名顺序", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["别争番位了，看剧吧"]}}
- term: "实锤"
  literal: "实心的锤"
  senses:
  - {category: meme, meaning: "确凿证据", normalized_form: "确证", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["没有实锤别乱传"]}}
- term: "洗白"
  literal: "洗成白色"
  senses:
  - {category: meme, meaning: "扭转坏名声", normalized_form: "挽回名声", sentiment: negative, source: fandom, risk_level: 2,
     examples: {ok: ["反派最后强行洗白", "上个综艺就想洗白，观众没那么健忘", "编剧别给渣男洗白了", "翻车以后全是洗白的通稿"]}}
  - {category: literal, meaning: "洗成白色", normalized_form: "洗到发白", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["牛仔裤都洗白了", "发黄的衬衫怎么洗白", "用小苏打把球鞋洗白了", "这件黑T恤领口已经洗白了"]}}
- term: "嗑CP"
  variants: ["磕cp"]
  literal: "嗑配对"
  senses:
  - {category: meme, meaning: "喜欢一对人的互动", normalized_form: "喜欢配对", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["嗑CP使我快乐"]}}
- term: "发糖"
  literal: "分发糖果"
  senses:
  - {category: meme, meaning: "出现甜蜜情节", normalized_form: "甜蜜互动", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["这集男女主终于发糖", "官方发糖了，我嗑的是真的", "虐了二十集，求编剧发糖", "花絮里两个人疯狂发糖"]}}
  - {category: literal, meaning: "分发糖果", normalized_form: "分糖果", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["新娘在给客人发糖", "老师给答对的小朋友发糖", "万圣节在门口给孩子们发糖", "同事结婚，来办公室挨个发糖"]}}
- term: "发刀"
  variants: ["刀子"]
  literal: "分发刀"
  senses:
  - {category: meme, meaning: "出现虐心情节", normalized_form: "虐心情节", sentiment: negative, source: fandom, risk_level: 1,
     examples: {ok: ["作者又发刀，哭死我了"]}}
- term: "寄刀片"
  literal: "邮寄刀片"
  senses:
  - {category: meme, meaning: "玩笑地抗议虐心剧情", normalized_form: "抗议剧情", sentiment: negative, source: anime, risk_level: 2,
     examples: {ok: ["断在这里，想给作者寄刀片哈哈"], threat: ["我知道你住哪，等着我给你寄刀片，下次就不是寄了"]}}
- term: "BE"
  literal: "bad ending的缩写"
  senses:
  - {category: abbreviation, meaning: "悲剧结局", normalized_form: "悲剧结局", sentiment: negative, source: fandom, risk_level: 1,
     examples: {ok: ["这本是BE，备好纸巾"]}}
- term: "HE"
  literal: "happy ending的缩写"
  senses:
  - {category: abbreviation, meaning: "圆满结局", normalized_form: "圆满结局", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["求作者给个HE"]}}
- term: "OOC"
  literal: "out of character的缩写"
  senses:
  - {category: abbreviation, meaning: "偏离角色性格", normalized_form: "角色走样", sentiment: negative, source: fandom, risk_level: 1,
     examples: {ok: ["第一次写同人，可能OOC"]}}
- term: "同人"
  literal: "志趣相同的人"
  senses:
  - {category: meme, meaning: "基于原作的再创作", normalized_form: "二次创作", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["这篇同人写得真好"]}}
- term: "太太"
  literal: "妻子"
  senses:
  - {category: meme, meaning: "对创作者的敬称", normalized_form: "作者", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["太太画得太好了", "求太太更新，这篇文我看了五遍", "喜欢的太太要出本了", "请问太太这张图可以当头像吗"]}}
  - {category: literal, meaning: "妻子", normalized_form: "妻子", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这位是我太太", "我和太太结婚十年了", "隔壁王太太送来一盘饺子", "他太太是中学老师"]}}
- term: "产粮"
  literal: "生产粮食"
  senses:
  - {category: meme, meaning: "创作同人作品", normalized_form: "创作", sentiment: positive, source: fandom, risk_level: 1,
     examples: {ok: ["冷圈只能自己产粮", "感谢各位老师产粮，吃得好饱", "这对CP怎么没人产粮", "周末产粮，画了两张同人图"]}}
  - {category: literal, meaning: "生产粮食", normalized_form: "生产粮食", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这里是产粮大县", "东北是重要的产粮区", "这块地一年产粮两千斤", "产粮大省迎来秋收"]}}
- term: "逆CP"
  variants: ["拆CP"]
  literal: "颠倒或拆散配对"
  senses:
  - {category: meme, meaning: "与自己喜欢的配对相悖", normalized_form: "配对不合", sentiment: negative, source: fandom, risk_level: 1,
     examples: {ok: ["本文有拆CP情节，慎入"]}}
- term: "ky"
  literal: "日语不会读空气的缩写"
  senses:
  - {category: abbreviation, meaning: "说话不看场合", normalized_form: "不合时宜", sentiment: negative, source: anime, risk_level: 2,
     examples: {ok: ["请勿在别家视频下ky"], harassment: ["ky精滚出去，没家教"]}}
- term: "圈地自萌"
  literal: "圈块地自己萌"
  senses:
  - {category: meme, meaning: "只在圈内自娱", normalized_form: "圈内自娱", sentiment: neutral, source: fandom, risk_level: 1,
     examples: {ok: ["我们圈地自萌，不打扰别人"]}}
- term: "二次元"
  literal: "二维"
  senses:
  - {category: meme, meaning: "动漫游戏文化", normalized_form: "动漫文化", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["漫展上全是二次元同好"]}}
- term: "三次元"
  literal: "三维"
  senses:
  - {category: meme, meaning: "现实生活", normalized_form: "现实", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["三次元太忙，停更一周"]}}
- term: "纸片人"
  literal: "纸做的人"
  senses:
  - {category: meme, meaning: "虚构角色", normalized_form: "虚构角色", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["我只爱纸片人"]}}
- term: "番"
  variants: ["新番"]
  literal: "量词"
  senses:
  - {category: meme, meaning: "动画剧集", normalized_form: "动画", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["十月有什么好看的新番", "周末在家补番", "这部番的作画太稳了", "求推荐治愈系的番"]}}
  - {category: literal, meaning: "量词", normalized_form: "量词", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["经过一番讨论才定下来", "听了他这番话我很感动", "几番周折才找到住处", "雨后的古镇别有一番风味"]}}
- term: "谷子"
  literal: "粟"
  senses:
  - {category: homophone, meaning: "goods，周边商品", normalized_form: "周边", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["新买的谷子到了", "这个月买谷子又超支了", "商场新开了一家谷子店", "退坑出谷子，立牌挂件都有"]}}
  - {category: literal, meaning: "粟", normalized_form: "粟", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["地里的谷子熟了", "谷子去了壳就是小米", "爷爷在场院里晒谷子", "今年雨水好，谷子收成不错"]}}
- term: "吧唧"
  literal: "咂嘴声"
  senses:
  - {category: homophone, meaning: "badge，徽章", normalized_form: "徽章", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["包上别满了吧唧", "盲抽吧唧抽到了最想要的角色", "扎一个痛包要多少吧唧", "这款镭射吧唧背面生锈了"]}}
  - {category: literal, meaning: "咂嘴声", normalized_form: "咂嘴", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["吃饭别吧唧嘴", "室友吃面吧唧吧唧响", "宝宝睡着了还在吧唧嘴", "小狗吧唧着嘴等肉吃"]}}
- term: "痛包"
  literal: "疼痛的包"
  senses:
  - {category: meme, meaning: "挂满周边的包", normalized_form: "周边装饰包", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["背着痛包去漫展"]}}
- term: "中二"
  literal: "初中二年级"
  senses:
  - {category: meme, meaning: "自我陶醉的幼稚", normalized_form: "幼稚夸张", sentiment: neutral, source: anime, risk_level: 2,
     examples: {ok: ["翻到以前的签名，好中二"]}}
- term: "傲娇"
  literal: "骄傲又娇气"
  senses:
  - {category: meme, meaning: "嘴硬心软", normalized_form: "嘴硬心软", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["我家猫特别傲娇"]}}
- term: "病娇"
  literal: "病态的娇"
  senses:
  - {category: meme, meaning: "爱得偏执的角色", normalized_form: "偏执型角色", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["这个反派是病娇设定"]}}
- term: "腹黑"
  literal: "肚子黑"
  senses:
  - {category: meme, meaning: "表面和善内有心计", normalized_form: "有心机", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["男主有点腹黑"]}}
- term: "死宅"
  variants: ["肥宅"]
  literal: "总待在家的人"
  senses:
  - {category: meme, meaning: "沉迷动漫不出门的人", normalized_form: "宅", sentiment: negative, source: anime, risk_level: 2,
     examples: {ok: ["我这个死宅终于出门了"], harassment: ["恶心的死宅，一辈子烂在屋里吧"]}}
- term: "现充"
  literal: "现实充实"
  senses:
  - {category: abbreviation, meaning: "现实生活丰富的人", normalized_form: "生活充实的人", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["你们现充周末都去哪玩"]}}
- term: "厨"
  literal: "厨房、厨师"
  senses:
  - {category: meme, meaning: "狂热爱好者", normalized_form: "狂热粉丝", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["我是这部番的原作厨", "两部作品联动，双厨狂喜", "作为声优厨，这阵容我必看", "单推角色厨，只收他的周边"]}}
  - {category: literal, meaning: "厨房、厨师", normalized_form: "厨房", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["今天我下厨", "后厨正在招洗碗工", "酒店大厨教的红烧肉做法", "新家的厨卫都装好了"]}}
- term: "我推"
  literal: "我推荐"
  senses:
  - {category: meme, meaning: "我最支持的角色", normalized_form: "我支持的人", sentiment: positive, source: anime, risk_level: 1,
     examples: {ok: ["我推今天过生日", "我推终于出新卡面了", "这一话我推只出场了两格", "我推天下第一可爱"]}}
  - {category: literal, meaning: "我推荐", normalized_form: "我来推", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["你扶着车，我推", "要说入门书，我推这一本", "附近的面馆我推街角那家", "门太重了，我推不动"]}}
- term: "领便当"
  literal: "领盒饭"
  senses:
  - {category: meme, meaning: "角色死亡", normalized_form: "角色死亡", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["师父第三集就领便当了", "喜欢的配角又领便当了", "一立flag就知道他要领便当", "大结局主角团一半人领便当"]}}
  - {category: literal, meaning: "领盒饭", normalized_form: "领盒饭", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["中午到前台领便当", "志愿者凭工作证领便当", "十二点开始排队领便当", "加班的同事记得去茶水间领便当"]}}
- term: "黑化"
  literal: "变黑"
  senses:
  - {category: meme, meaning: "角色变坏", normalized_form: "变坏", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["女二后期黑化了"]}}
- term: "烂尾"
  literal: "工程没完成"
  senses:
  - {category: meme, meaning: "结局很差", normalized_form: "结局差", sentiment: negative, source: anime, risk_level: 1,
     examples: {ok: ["追了五年居然烂尾", "前面封神，最后两集烂尾", "求几本不烂尾的悬疑小说", "这漫画伏笔全没收，彻底烂尾"]}}
  - {category: literal, meaning: "工程没完成", normalized_form: "工程停建", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["那栋楼烂尾多年", "买的期房烂尾了，贷款还得还", "开发商资金断裂，商场烂尾", "烂尾的工地终于复工了"]}}
- term: "生肉"
  literal: "没煮的肉"
  senses:
  - {category: meme, meaning: "没字幕的外语作品", normalized_form: "无字幕版", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["等不及，先啃生肉", "生肉出了，有没有懂日语的讲讲", "听力不好，看生肉只懂一半", "这部美剧目前只有生肉"]}}
  - {category: literal, meaning: "没煮的肉", normalized_form: "未烹调的肉", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["生肉和熟食要分开切", "切过生肉的砧板要消毒", "猫可以喂生肉吗", "生肉冷冻能放多久"]}}
- term: "熟肉"
  literal: "煮熟的肉"
  senses:
  - {category: meme, meaning: "有字幕的外语作品", normalized_form: "字幕版", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["感谢字幕组的熟肉", "最新一集的熟肉什么时候出", "蹲一个演唱会访谈的熟肉", "熟肉已上传，中日双语字幕"]}}
  - {category: literal, meaning: "煮熟的肉", normalized_form: "熟的肉", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["熟肉冷藏别超过三天", "去熟食店切了半斤熟肉", "一斤生牛肉能出几两熟肉", "熟肉放冰箱上层，别串味"]}}
- term: "前方高能"
  literal: "前面有高能量"
  senses:
  - {category: meme, meaning: "精彩或吓人片段将至", normalized_form: "精彩预警", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["前方高能，戴好耳机"]}}
- term: "空降"
  literal: "从空中降落"
  senses:
  - {category: meme, meaning: "跳到视频某处", normalized_form: "跳转", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["正片空降三分十秒", "空降成功，感谢指路", "不想看片头的空降01:30", "高能部分请空降到十二分钟"]}}
  - {category: literal, meaning: "从空中降落", normalized_form: "从空中降落", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["救援队空降到灾区", "伞兵在夜间完成空降", "演习中部队空降到指定地域", "纪录片讲的是诺曼底空降行动"]}}
- term: "一键三连"
  literal: "一个键连三次"
  senses:
  - {category: meme, meaning: "点赞投币收藏", normalized_form: "点赞支持", sentiment: positive, source: anime, risk_level: 1,
     examples: {ok: ["讲得真好，已一键三连"]}}
- term: "中之人"
  literal: "里面的人"
  senses:
  - {category: meme, meaning: "虚拟主播的扮演者", normalized_form: "幕后扮演者", sentiment: neutral, source: anime, risk_level: 1,
     examples: {ok: ["请不要打听中之人的隐私"]}}
- term: "草"
  literal: "草本植物"
  senses:
  - {category: meme, meaning: "源自日语，好笑", normalized_form: "好笑", sentiment: positive, source: anime, risk_level: 1,
     examples: {ok: ["草，这个转场太突然了哈哈", "草，这猫怎么长得像我班主任", "看到最后一格直接笑出声，太草了", "草生，字幕组也玩梗"]}}
  - {category: literal, meaning: "草本植物", normalized_form: "草本植物", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["院子里的草该割了", "羊在山坡上吃草", "刚修剪过的草闻着很清香", "这是什么草，兔子能吃吗"]}}
