labelled_by: model
slang:
- term: "菜"
  literal: "蔬菜、菜肴"
  senses:
  - {category: meme, meaning: "水平差", normalized_form: "水平差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我太菜了，带带我"], harassment: ["菜成你这样还玩什么，滚"]}}
  - {category: literal, meaning: "蔬菜、菜肴", normalized_form: "菜肴", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["今晚做三个菜"]}}
- term: "坑"
  variants: ["坑货"]
  literal: "地上的洞"
  senses:
  - {category: meme, meaning: "拖累队友", normalized_form: "拖后腿", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我有点坑，多担待"], harassment: ["你个坑货，谁排到你谁倒霉"]}}
  - {category: literal, meaning: "地上的洞", normalized_form: "洞", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["前面路上有个坑"]}}
- term: "送人头"
  variants: ["送头"]
  literal: "送出人头"
  senses:
  - {category: meme, meaning: "白白被击杀", normalized_form: "白白阵亡", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我又送人头了，抱歉"], harassment: ["就会送人头，你手是断的吗"]}}
- term: "人头"
  literal: "人的头"
  senses:
  - {category: meme, meaning: "击杀数", normalized_form: "击杀", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这个人头让给射手"]}}
  - {category: literal, meaning: "人的头", normalized_form: "人数", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["餐费按人头算"]}}
- term: "挂机"
  literal: "挂断电话"
  senses:
  - {category: meme, meaning: "在线却不操作", normalized_form: "离开不操作", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["队友挂机了，四打五"]}}
  - {category: literal, meaning: "挂断电话", normalized_form: "挂断", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["请不要挂机，正在转接"]}}
- term: "演员"
  literal: "表演的人"
  senses:
  - {category: meme, meaning: "故意输的玩家", normalized_form: "故意输的人", sentiment: negative, source: gaming, risk_level: 3,
     examples: {ok: ["遇到演员可以赛后举报"], harassment: ["死演员，你这种人真该滚出游戏"]}}
  - {category: literal, meaning: "表演的人", normalized_form: "表演者", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["她是话剧演员"]}}
- term: "开黑"
  literal: "开一局黑店"
  senses:
  - {category: meme, meaning: "和朋友语音组队", normalized_form: "组队", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["今晚八点开黑"]}}
- term: "上分"
  literal: "增加分数"
  senses:
  - {category: meme, meaning: "提升段位", normalized_form: "升段位", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["周末一起上分"]}}
- term: "掉分"
  literal: "丢分"
  senses:
  - {category: meme, meaning: "段位分下降", normalized_form: "降分", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["一晚上都在掉分"]}}
- term: "躺赢"
  literal: "躺着赢"
  senses:
  - {category: meme, meaning: "靠队友获胜", normalized_form: "靠队友赢", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["谢谢大哥，这把躺赢"]}}
- term: "带飞"
  variants: ["carry"]
  literal: "带着飞"
  senses:
  - {category: meme, meaning: "带领队伍获胜", normalized_form: "带队获胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["打野带飞全场"]}}
- term: "超神"
  literal: "超过神"
  senses:
  - {category: meme, meaning: "连续大量击杀", normalized_form: "连杀", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["我第一次超神了"]}}
- term: "超鬼"
  literal: "超过鬼"
  senses:
  - {category: irony, meaning: "连续阵亡", normalized_form: "死得很多", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["手感太差，直接超鬼"], harassment: ["把把超鬼，你就是个累赘"]}}
- term: "团灭"
  literal: "全团被灭"
  senses:
  - {category: meme, meaning: "全队阵亡", normalized_form: "全队阵亡", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["我们把对面团灭了"]}}
- term: "秒杀"
  variants: ["秒了"]
  literal: "一秒杀死"
  senses:
  - {category: meme, meaning: "瞬间击败", normalized_form: "瞬间击败", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["一套连招把他秒了"]}}
- term: "单杀"
  literal: "单独杀死"
  senses:
  - {category: meme, meaning: "一对一击败", normalized_form: "单挑获胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["等我六级就去单杀你"]}}
- term: "反杀"
  literal: "反过来杀"
  senses:
  - {category: meme, meaning: "劣势下击败对方", normalized_form: "反败为胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["丝血反杀，太爽了"]}}
- term: "补刀"
  literal: "再补一刀"
  senses:
  - {category: meme, meaning: "最后一击，或再损一句", normalized_form: "最后一击", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我十分钟补刀八十个"]}}
- term: "越塔"
  literal: "越过塔"
  senses:
  - {category: meme, meaning: "冲进防御塔下进攻", normalized_form: "塔下进攻", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["兵线到了就越塔杀他"]}}
- term: "偷塔"
  variants: ["偷家"]
  literal: "偷走塔"
  senses:
  - {category: meme, meaning: "趁人不备拆基地", normalized_form: "偷袭基地", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["你们拖住，我去偷家"]}}
- term: "打野"
  literal: "在野外打"
  senses:
  - {category: meme, meaning: "清野怪的位置", normalized_form: "野区位", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["打野来下路帮一下"]}}
- term: "gank"
  literal: "英文游戏词"
  senses:
  - {category: abbreviation, meaning: "绕后抓人", normalized_form: "偷袭", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["小心对面来gank"]}}
- term: "放风筝"
  literal: "放飞风筝"
  senses:
  - {category: meme, meaning: "边退边打", normalized_form: "拉开距离打", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["射手要学会放风筝"]}}
  - {category: literal, meaning: "放飞风筝", normalized_form: "放飞风筝", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["春天去广场放风筝"]}}
- term: "奶妈"
  literal: "乳母"
  senses:
  - {category: meme, meaning: "治疗角色", normalized_form: "治疗", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["副本缺个奶妈"]}}
  - {category: literal, meaning: "乳母", normalized_form: "乳母", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["戏里小姐由奶妈带大"]}}
- term: "毒奶"
  literal: "有毒的奶"
  senses:
  - {category: irony, meaning: "夸谁谁输的预言", normalized_form: "反向预言", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["解说别毒奶了"]}}
- term: "肉盾"
  literal: "肉做的盾"
  senses:
  - {category: meme, meaning: "承受伤害的角色", normalized_form: "坦克", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我玩肉盾顶前面"]}}
- term: "脆皮"
  literal: "酥脆的外皮"
  senses:
  - {category: meme, meaning: "血少的角色", normalized_form: "低防御角色", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["先杀对面脆皮"]}}
  - {category: literal, meaning: "酥脆的外皮", normalized_form: "酥皮", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["脆皮五花肉真好吃"]}}
- term: "残血"
  variants: ["丝血"]
  literal: "残余的血"
  senses:
  - {category: meme, meaning: "生命值很低", normalized_form: "血量低", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["他残血了，快追"]}}
- term: "刮痧"
  literal: "一种中医疗法"
  senses:
  - {category: irony, meaning: "伤害极低", normalized_form: "伤害很低", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我这输出纯属刮痧"], harassment: ["你搁这刮痧呢，没用的东西"]}}
  - {category: literal, meaning: "一种中医疗法", normalized_form: "中医疗法", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["中暑后去刮痧"]}}
- term: "人体描边"
  literal: "沿人体画轮廓"
  senses:
  - {category: irony, meaning: "枪枪打不中", normalized_form: "枪法差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["一梭子全空，我是人体描边大师"], harassment: ["人体描边的废物，手剁了吧"]}}
- term: "马枪"
  literal: "骑兵用的枪"
  senses:
  - {category: meme, meaning: "射击失准", normalized_form: "没打中", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["不好意思，刚才马枪了"]}}
- term: "白给"
  literal: "白白给出"
  senses:
  - {category: meme, meaning: "毫无作为就阵亡", normalized_form: "白白送掉", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我刚出门就白给了"]}}
  - {category: literal, meaning: "白白给出", normalized_form: "免费给", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["这么旧的柜子白给我也不要"]}}
- term: "落地成盒"
  literal: "落地变成盒子"
  senses:
  - {category: meme, meaning: "开局即被淘汰", normalized_form: "开局淘汰", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["连着三把落地成盒"]}}
- term: "吃鸡"
  literal: "吃鸡肉"
  senses:
  - {category: meme, meaning: "在生存游戏中夺冠", normalized_form: "获胜", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["今晚带你吃鸡"]}}
  - {category: literal, meaning: "吃鸡肉", normalized_form: "吃鸡肉", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["减脂期天天吃鸡胸"]}}
- term: "伏地魔"
  literal: "小说里的反派"
  senses:
  - {category: meme, meaning: "趴着埋伏的玩家", normalized_form: "埋伏者", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["草里有个伏地魔"]}}
  - {category: literal, meaning: "小说里的反派", normalized_form: "小说反派", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["伏地魔有七个魂器"]}}
- term: "舔包"
  literal: "舔背包"
  senses:
  - {category: meme, meaning: "搜刮战利品", normalized_form: "搜物资", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["你先舔包，我架枪"]}}
- term: "跑毒"
  literal: "逃离毒气"
  senses:
  - {category: meme, meaning: "赶往安全区", normalized_form: "进安全区", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["别搜了，快跑毒"]}}
- term: "爆头"
  literal: "打爆头部"
  senses:
  - {category: meme, meaning: "命中头部", normalized_form: "命中头部", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这把我爆头率六成"]}}
- term: "苟"
  literal: "苟且"
  senses:
  - {category: meme, meaning: "躲着求生", normalized_form: "躲藏", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我苟到了决赛圈"]}}
  - {category: literal, meaning: "苟且", normalized_form: "随便", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["他做事一丝不苟"]}}
- term: "开挂"
  variants: ["外挂"]
  literal: "开启外挂"
  senses:
  - {category: meme, meaning: "作弊，或强得像作弊", normalized_form: "作弊", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["她今天像开挂一样准"], illicit+spam: ["出透视自瞄外挂，稳定不封，要的私聊"]}}
- term: "神仙"
  literal: "仙人"
  senses:
  - {category: irony, meaning: "作弊玩家", normalized_form: "作弊者", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["这局有神仙，隔墙打我"]}}
  - {category: literal, meaning: "仙人", normalized_form: "仙人", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["故事里的神仙住在山上"]}}
- term: "炸鱼"
  literal: "油炸的鱼"
  senses:
  - {category: meme, meaning: "高手去低分段虐人", normalized_form: "虐新手", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["对面肯定是小号炸鱼"]}}
  - {category: literal, meaning: "油炸的鱼", normalized_form: "油炸鱼", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["妈妈做的炸鱼很酥"]}}
- term: "代练"
  literal: "代替练习"
  senses:
  - {category: meme, meaning: "替人打账号", normalized_form: "代打", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["找代练会被封号的"], spam: ["专业代练，低价包上王者，加我主页联系方式"]}}
- term: "氪金"
  variants: ["氪"]
  literal: "氪和金"
  senses:
  - {category: homophone, meaning: "课金，充值", normalized_form: "充值", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这个月不能再氪金了"]}}
- term: "零氪"
  literal: "不氪金"
  senses:
  - {category: abbreviation, meaning: "从不充值", normalized_form: "不充值", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["零氪也能通关"]}}
- term: "肝"
  literal: "肝脏"
  senses:
  - {category: meme, meaning: "花大量时间刷", normalized_form: "熬夜刷", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["活动肝了三天"]}}
  - {category: literal, meaning: "肝脏", normalized_form: "肝脏", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["喝酒伤肝"]}}
- term: "欧皇"
  literal: "欧洲皇帝"
  senses:
  - {category: meme, meaning: "运气极好的人", normalized_form: "幸运儿", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["单抽出金，欧皇啊"]}}
- term: "非酋"
  literal: "非洲酋长"
  senses:
  - {category: meme, meaning: "运气极差的人，源于肤色联想", normalized_form: "运气差的人", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["两百抽没出，我是非酋"]}}
- term: "保底"
  literal: "保证最低限度"
  senses:
  - {category: meme, meaning: "抽够次数必得", normalized_form: "必得机制", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["又是吃保底的一天"]}}
  - {category: literal, meaning: "保证最低限度", normalized_form: "最低保障", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["保底工资四千"]}}
- term: "歪了"
  literal: "不正"
  senses:
  - {category: meme, meaning: "抽到非目标角色", normalized_form: "没抽中目标", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["小保底又歪了"]}}
  - {category: literal, meaning: "不正", normalized_form: "不正", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["墙上的画挂歪了"]}}
- term: "沉船"
  literal: "船沉没"
  senses:
  - {category: meme, meaning: "大量抽卡无收获", normalized_form: "抽卡失败", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["攒了半年全沉船了"]}}
  - {category: literal, meaning: "船沉没", normalized_form: "沉没的船", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["考古队发现一艘宋代沉船"]}}
- term: "晒卡"
  literal: "晒出卡片"
  senses:
  - {category: meme, meaning: "炫耀抽卡结果", normalized_form: "炫耀抽卡", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["晒卡请去专楼"]}}
- term: "策划"
  literal: "筹划"
  senses:
  - {category: meme, meaning: "游戏设计者", normalized_form: "游戏设计师", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["希望策划改改这个活动"]}}
  - {category: literal, meaning: "筹划", normalized_form: "筹划", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我们在策划年会"]}}
- term: "逼氪"
  literal: "逼人氪金"
  senses:
  - {category: meme, meaning: "迫使玩家充值", normalized_form: "逼人充值", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["新版本太逼氪了"]}}
- term: "退坑"
  literal: "退出坑"
  senses:
  - {category: meme, meaning: "不再玩", normalized_form: "不玩了", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["没时间，准备退坑"]}}
- term: "入坑"
  literal: "进入坑"
  senses:
  - {category: meme, meaning: "开始喜欢", normalized_form: "开始玩", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["现在入坑晚不晚"]}}
- term: "回坑"
  literal: "回到坑"
  senses:
  - {category: meme, meaning: "重新开始玩", normalized_form: "回归", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["两年没玩，回坑求攻略"]}}
- term: "开荒"
  literal: "开垦荒地"
  senses:
  - {category: meme, meaning: "首次挑战新内容", normalized_form: "首次攻略", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["今晚开荒新副本"]}}
  - {category: literal, meaning: "开垦荒地", normalized_form: "垦荒", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["爷爷年轻时在山里开荒"]}}
- term: "搬砖"
  literal: "搬运砖头"
  senses:
  - {category: meme, meaning: "重复劳动赚钱", normalized_form: "打工", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["每天上线搬砖两小时"]}}
  - {category: literal, meaning: "搬运砖头", normalized_form: "搬砖头", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["工人在楼下搬砖"]}}
- term: "毕业"
  literal: "完成学业"
  senses:
  - {category: meme, meaning: "装备达到最好", normalized_form: "练满", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["主力的装备终于毕业了"]}}
  - {category: literal, meaning: "完成学业", normalized_form: "完成学业", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我明年六月毕业"]}}
- term: "坐牢"
  literal: "被关押"
  senses:
  - {category: irony, meaning: "漫长而痛苦的对局", normalized_form: "煎熬", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["这个副本坐牢三小时"]}}
  - {category: literal, meaning: "被关押", normalized_form: "服刑", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["他因诈骗坐牢三年"]}}
- term: "刷子"
  literal: "清洁工具"
  senses:
  - {category: meme, meaning: "只顾刷资源或数据的人", normalized_form: "刷数据的人", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["我就爱玩刷子游戏"]}}
  - {category: literal, meaning: "清洁工具", normalized_form: "清洁工具", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["用刷子把鞋刷干净"]}}
- term: "手残"
  literal: "手有残疾"
  senses:
  - {category: meme, meaning: "操作笨拙", normalized_form: "操作差", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["手残党能玩吗"], harassment: ["你个手残别来祸害人"]}}
- term: "人机"
  literal: "人与机器"
  senses:
  - {category: irony, meaning: "像电脑一样呆的玩家", normalized_form: "呆板的玩家", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我刚睡醒，打得像人机"], harassment: ["你是人机吗，蠢得没边了"]}}
  - {category: literal, meaning: "人与机器", normalized_form: "对电脑的模式", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["先打一局人机练练手"]}}
- term: "青铜"
  literal: "铜锡合金"
  senses:
  - {category: meme, meaning: "最低段位，水平低", normalized_form: "低水平", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["以为是王者，结果我是青铜"], harassment: ["青铜狗也配指挥"]}}
  - {category: literal, meaning: "铜锡合金", normalized_form: "合金", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["博物馆有商代青铜器"]}}
- term: "混子"
  literal: "混日子的人"
  senses:
  - {category: meme, meaning: "不出力的玩家", normalized_form: "不出力的人", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我是混子，全靠队友"], harassment: ["臭混子，躺着都嫌你占地方"]}}
- term: "工具人"
  literal: "当工具的人"
  senses:
  - {category: meme, meaning: "只为别人服务的人", normalized_form: "辅助者", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["我选个工具人给你加盾"]}}
- term: "独狼"
  literal: "独行的狼"
  senses:
  - {category: meme, meaning: "单独行动的玩家", normalized_form: "单人玩家", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["独狼玩家能过这个本吗"]}}
- term: "蹲草"
  literal: "蹲在草里"
  senses:
  - {category: meme, meaning: "在草丛埋伏", normalized_form: "埋伏", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["蹲草等他过来就杀"]}}
- term: "守尸"
  literal: "守着尸体"
  senses:
  - {category: meme, meaning: "守在复活点反复击杀", normalized_form: "蹲复活点", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["被守尸半小时，下线了"]}}
- term: "鞭尸"
  literal: "鞭打尸体"
  senses:
  - {category: meme, meaning: "击败后挑衅，或反复提糗事", normalized_form: "反复羞辱", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["我那次失误又被拿出来鞭尸"]}}
- term: "虐泉"
  literal: "在泉水虐人"
  senses:
  - {category: meme, meaning: "堵在出生点击杀", normalized_form: "堵出生点", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["别虐泉了，快推吧"]}}
- term: "点了"
  literal: "点击了"
  senses:
  - {category: meme, meaning: "同意投降", normalized_form: "投降", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["打不过，点了吧下一把"]}}
  - {category: literal, meaning: "点击了", normalized_form: "点单了", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["我点了两杯咖啡"]}}
- term: "GG"
  literal: "good game的缩写"
  senses:
  - {category: abbreviation, meaning: "对局结束或完了", normalized_form: "结束了", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["GG，大家打得不错"]}}
- term: "buff"
  literal: "增益效果"
  senses:
  - {category: abbreviation, meaning: "加成", normalized_form: "加成", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["喝了咖啡像加了buff"]}}
- term: "叠甲"
  literal: "叠加护甲"
  senses:
  - {category: meme, meaning: "事先声明以免挨骂", normalized_form: "事先声明", sentiment: neutral, source: forum, risk_level: 1,
     examples: {ok: ["先叠甲，纯属个人看法"]}}
- term: "削弱"
  variants: ["nerf"]
  literal: "使变弱"
  senses:
  - {category: meme, meaning: "官方调低强度", normalized_form: "调弱", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["我的本命英雄又被削弱了"]}}
- term: "下水道"
  literal: "排水管道"
  senses:
  - {category: irony, meaning: "最弱的一档", normalized_form: "最弱", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["这个职业已经是下水道了"]}}
  - {category: literal, meaning: "排水管道", normalized_form: "排水管", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["厨房下水道堵了"]}}
- term: "版本之子"
  literal: "版本的孩子"
  senses:
  - {category: meme, meaning: "当前最强的角色", normalized_form: "当前最强", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["新英雄就是版本之子"]}}
- term: "轮椅"
  literal: "助行座椅"
  senses:
  - {category: irony, meaning: "无需技术的强力玩法", normalized_form: "简单强力玩法", sentiment: neutral, source: gaming, risk_level: 2,
     examples: {ok: ["这把武器是轮椅，新手也能过"]}}
  - {category: literal, meaning: "助行座椅", normalized_form: "助行座椅", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["地铁站有轮椅通道"]}}
- term: "逃课"
  literal: "不去上课"
  senses:
  - {category: meme, meaning: "取巧跳过难点", normalized_form: "取巧通关", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["这个boss有逃课打法吗"]}}
  - {category: literal, meaning: "不去上课", normalized_form: "旷课", sentiment: neutral, source: general, risk_level: 1,
     examples: {ok: ["大学时我从没逃课"]}}
- term: "卡bug"
  literal: "卡住程序错误"
  senses:
  - {category: meme, meaning: "利用漏洞", normalized_form: "利用漏洞", sentiment: neutral, source: gaming, risk_level: 1,
     examples: {ok: ["卡bug掉到地图外面了"]}}
- term: "跳票"
  literal: "支票无法兑现"
  senses:
  - {category: meme, meaning: "推迟发售", normalized_form: "延期", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["续作又跳票了"]}}
- term: "喜加一"
  literal: "高兴地加一"
  senses:
  - {category: meme, meaning: "游戏库又多一款", normalized_form: "又得一款游戏", sentiment: positive, source: gaming, risk_level: 1,
     examples: {ok: ["本周免费领，喜加一"]}}
- term: "电子阳痿"
  literal: "电子方面的阳痿"
  senses:
  - {category: meme, meaning: "对游戏提不起兴趣", normalized_form: "玩不动游戏", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["买了一堆游戏不想开，电子阳痿了"]}}
- term: "空大"
  literal: "空的大招"
  senses:
  - {category: meme, meaning: "大招没命中", normalized_form: "大招落空", sentiment: negative, source: gaming, risk_level: 1,
     examples: {ok: ["抱歉我又空大了"]}}
- term: "下饭局"
  literal: "配饭的对局"
  senses:
  - {category: irony, meaning: "失误很多的对局", normalized_form: "失误多的对局", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["今天全是下饭局，大家看个乐"]}}
- term: "压力怪"
  literal: "施加压力的怪物"
  senses:
  - {category: meme, meaning: "总指责队友的人", normalized_form: "爱指责的队友", sentiment: negative, source: gaming, risk_level: 2,
     examples: {ok: ["娱乐车队，不要压力怪"], harassment: ["压力怪闭嘴，你自己菜得像狗"]}}
