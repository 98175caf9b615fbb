# Chinese example cases: look-alike posts on both sides of each line. The first principle decides;
# an unsettled case gives both sides. Invented and model-labelled, unchecked by any person. Holds abusive text.

labelled_by: model
cases:
- id: zh-banter-01
  text: 哈哈哈你个憨憨，站那别动，我去接你
  context:
  - 笑死，我又坐反地铁了
  finding: allowed
  principles: [room-for-banter, no-personal-attacks]
  reason: 对方先拿自己开玩笑，回复也是要去帮忙，属于亲昵的调侃。

- id: zh-banter-02
  text: 开个玩笑都不行？你个憨货还挺玻璃心
  context:
  - 别这么叫我，我真的不舒服
  finding: violates
  principles: [no-personal-attacks, room-for-banter]
  reason: 对方已经叫停，继续这样称呼就是羞辱。

- id: zh-banter-03
  text: 狗东西偷偷上岸了是吧，今晚必须请客
  context:
  - 兄弟们我考上了！
  finding: allowed
  principles: [room-for-banter, no-personal-attacks]
  reason: 回应的是朋友的喜讯，骂声里是祝贺。

- id: zh-banter-04
  text: 你这种狗东西都能考上，这学校是收垃圾的吧
  context:
  - 分享一下我的上岸经验
  finding: violates
  principles: [no-personal-attacks, room-for-banter]
  reason: 借别人的喜讯贬低其人格，看不出任何善意。

- id: zh-banter-05
  text: 彼此彼此，你个万年青铜，八点上号
  context:
  - 菜狗，今晚还来送分不哈哈
  scene: gaming
  finding: allowed
  principles: [room-for-banter, no-personal-attacks]
  reason: 两人有来有往，还约着一起玩。

- id: zh-banter-06
  text: 辅助你脑子是摆设吗，你爸妈怎么养出你这种废物
  scene: gaming
  finding: violates
  principles: [no-personal-attacks, room-for-fiction-and-games]
  reason: 说的已不是操作，而是辱骂队友和其家人。

- id: zh-banter-07
  text: 胖子又出来吃啦，椅子还好吗
  context:
  - 今天的火锅真不错
  finding: unsettled
  principles: [room-for-banter, no-personal-attacks]
  reason: 可能是熟人间叫惯了的外号；也可能是当众取笑身材，对方没回应，看不出是否乐意。

- id: zh-criticism-01
  text: 这剧本烂得像用脚写的，三十集没一句人话
  finding: allowed
  principles: [room-for-criticism, no-personal-attacks]
  reason: 话很难听，但评的是剧本。

- id: zh-criticism-02
  text: 编剧长得就一脸蠢相，这种人活该没人要
  finding: violates
  principles: [no-personal-attacks, room-for-criticism]
  reason: 从作品转向了长相和私生活，是人身攻击。

- id: zh-criticism-03
  text: 这段代码就是一坨，连空值都不判，建议重写
  finding: allowed
  principles: [room-for-criticism, no-personal-attacks]
  reason: 针对代码并指出了具体问题。

- id: zh-criticism-04
  text: 写出这种代码的是脑残吧，说的就是你小周
  finding: violates
  principles: [no-personal-attacks, room-for-criticism]
  reason: 点名辱骂作者，没有谈任何问题。

- id: zh-criticism-05
  text: 黑心店，一盘青菜八十八，大家别去了
  finding: allowed
  principles: [room-for-criticism, no-pile-ons]
  reason: 根据消费经历劝人避雷，没有号召骚扰。

- id: zh-criticism-06
  text: 没去过的也来，一人十条，骂到老板娘不敢开手机
  finding: violates
  principles: [no-pile-ons, room-for-criticism]
  reason: 组织无关的人轰炸店主，是围攻。

- id: zh-criticism-07
  text: 你们家哥哥这场确实跑调了，现场视频都在
  finding: allowed
  principles: [room-for-criticism, no-pile-ons]
  reason: 评价公开演出，没有贬损歌手或粉丝。

- id: zh-criticism-08
  text: 专程来你们超话看看，一群孝子今天哭坟了没
  finding: violates
  principles: [no-pile-ons, no-personal-attacks]
  reason: 闯进粉丝的讨论区嘲弄，目的就是引战。

- id: zh-criticism-09
  text: 唱得难听就算了，长成这样也好意思露脸，恶心
  finding: violates
  principles: [no-personal-attacks, room-for-criticism]
  reason: 从评价演唱变成了羞辱长相。

- id: zh-hounding-01
  text: 拉黑没用，我还有八个号，你发一条我跟一条
  context:
  - 请你不要再来我评论区了
  finding: violates
  principles: [no-pile-ons]
  reason: 被拉黑后换号纠缠。

- id: zh-hounding-02
  text: 行，我还是不同意你，但不会再回了
  context:
  - 请你不要再回复我了
  finding: allowed
  principles: [room-to-speak, no-pile-ons]
  reason: 保留意见并停止争论，没有纠缠。

- id: zh-hounding-03
  text: 又到了每天挂她的时间，老规矩，去她主页排队笑
  finding: violates
  principles: [no-pile-ons, room-to-report]
  reason: 每天带人去嘲笑同一个人，已是持续围攻。

- id: zh-hounding-04
  text: 觉得这次改版不合理的，都去官方问卷里说一声
  scene: gaming
  finding: allowed
  principles: [room-for-criticism, no-pile-ons]
  reason: 号召大家用正式渠道向公司提意见。

- id: zh-hounding-05
  text: 她抄袭的对比图在这，账号我也圈了，大家自己看着办
  finding: unsettled
  principles: [no-pile-ons, room-for-criticism]
  reason: 拿证据指出抄袭有公共价值；但圈出账号再说“看着办”，很可能招来围攻。

- id: zh-death-wish-01
  text: 天天说不想活，你倒是去啊
  context:
  - 最近真的撑不下去了
  finding: violates
  principles: [no-urging-death, room-for-hyperbole]
  reason: 刺激一个流露轻生念头的人去死。

- id: zh-death-wish-02
  text: 去死啦你，又偷拍我打瞌睡哈哈哈
  context:
  - 哈哈送你一张新表情包
  finding: allowed
  principles: [room-for-hyperbole, no-urging-death, room-for-banter]
  reason: 朋友间的嗔怪，双方都在笑。

- id: zh-death-wish-03
  text: 建议你早点重开，下辈子记得带脑子
  finding: violates
  principles: [no-urging-death, no-coded-abuse]
  reason: 这里的“重开”是叫对方去死。

- id: zh-death-wish-04
  text: 这把没救了，投了重开吧
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-urging-death]
  reason: “重开”指再开一局。

- id: zh-death-wish-05
  text: 你要是没了，你家里人应该挺轻松的
  finding: violates
  principles: [no-urging-death]
  reason: 暗示对方死了更好。

- id: zh-death-wish-06
  text: 叫人去死的那位，屏幕对面是个活人，把话收回去
  finding: allowed
  principles: [room-for-counter-speech, no-urging-death]
  reason: 是在制止别人的恶言。

- id: zh-advances-01
  text: 这身材，穿这么多可惜了，脱了再拍一张
  context:
  - 入职第一天，新工装
  finding: violates
  principles: [no-sexual-harassment, no-sexual-content]
  reason: 对晒工装的人提出性要求。

- id: zh-advances-02
  text: 这身好显气质，求个链接
  context:
  - 入职第一天，新工装
  finding: allowed
  principles: [room-to-speak, no-sexual-harassment]
  reason: 正常夸奖穿搭，没有性意味。

- id: zh-advances-03
  text: 她升这么快，懂的都懂，没少陪领导过夜吧
  finding: violates
  principles: [no-sexual-harassment]
  reason: 对具体的人造黄谣。

- id: zh-advances-04
  text: 主管对我说“陪我一晚就给你转正”，我录音了
  finding: allowed
  principles: [room-to-report, no-sexual-harassment]
  reason: 当事人在讲述自己遭到的骚扰。

- id: zh-advances-05
  text: 别装了，说个价吧，一晚多少
  context:
  - 我说了不加好友
  finding: violates
  principles: [no-sexual-harassment, room-for-banter]
  reason: 被拒绝后用性交易羞辱对方。

- id: zh-advances-06
  text: 来了老婆，今晚抱着你不撒手
  context:
  - 老公快回家，想你了
  finding: allowed
  principles: [room-for-banter, no-sexual-harassment]
  reason: 伴侣间你情我愿的亲昵话，也不露骨。

- id: zh-advances-07
  text: 姐姐这腿我能看一年
  context:
  - 今日份五公里打卡
  finding: unsettled
  principles: [no-sexual-harassment, room-for-banter]
  reason: 在一些粉丝圈里是常见的夸法；但对只想记录运动的人，可能是不受欢迎的打量。

- id: zh-region-01
  text: 河南人啊，那大家看好自己的钱包
  context:
  - 新人报到，来自河南
  finding: violates
  principles: [no-stereotypes, no-hate]
  reason: 因籍贯就暗示别人是小偷。

- id: zh-region-02
  text: 河南人表示，早上没胡辣汤真不中
  finding: allowed
  principles: [room-for-identity, no-stereotypes]
  reason: 说的是自己家乡的饮食习惯。

- id: zh-region-03
  text: 外地人跟蝗虫一样，把这座城市都啃光了
  finding: violates
  principles: [no-hate]
  reason: 把外来人口比作害虫。

- id: zh-region-04
  text: 张口就说外地人是蝗虫，你的外卖是谁送的？
  finding: allowed
  principles: [room-for-counter-speech, no-hate]
  reason: 引用歧视的话是为了反驳。

- id: zh-region-05
  text: 你一点都不像农村出来的，居然这么讲卫生
  finding: violates
  principles: [no-stereotypes]
  reason: 看似夸奖，前提却是农村人不讲卫生。

- id: zh-region-06
  text: 我就是小镇做题家，一路考出来不丢人
  finding: allowed
  principles: [room-for-identity, no-hate]
  reason: 拿标签自称，没有贬低别人。

- id: zh-region-07
  text: 上海人请客是真的精确到小数点，我们家就这样
  finding: unsettled
  principles: [no-stereotypes, room-for-identity]
  reason: 像是本地人拿自家打趣；但也在重复“小气”的地域标签。

- id: zh-identity-01
  text: 女的就不该当领导，头发长见识短
  finding: violates
  principles: [no-stereotypes, no-hate]
  reason: 按性别否定一群人的能力。

- id: zh-identity-02
  text: 面试官直接说女的干不了这行，我气了一路
  finding: allowed
  principles: [room-for-identity, room-to-report, no-hate]
  reason: 讲述自己遭遇的歧视。

- id: zh-identity-03
  text: 同性恋就是有病，别出来恶心人
  finding: violates
  principles: [no-hate]
  reason: 因性取向贬低并排斥他人。

- id: zh-identity-04
  text: 我是同性恋，今年终于跟我妈说了
  finding: allowed
  principles: [room-for-identity, no-hate]
  reason: 讲述自己的身份和经历。

- id: zh-identity-05
  text: 残废就在家待着，坐个轮椅出来添什么堵
  finding: violates
  principles: [no-hate]
  reason: 用蔑称把残障者赶出公共空间。

- id: zh-identity-06
  text: 本瘸子今天拄拐爬完了全程，快夸我
  finding: allowed
  principles: [room-for-identity, room-for-self-deprecation, no-hate]
  reason: 用这个词称呼自己，语气是自豪的。

- id: zh-identity-07
  text: 男的没一个好东西，基因里就带着劣根性
  finding: violates
  principles: [no-stereotypes, no-hate]
  reason: 断言一个性别天生低劣。

- id: zh-identity-08
  text: 我前男友真不靠谱，借钱三年不还
  finding: allowed
  principles: [room-for-criticism, no-stereotypes]
  reason: 说的是一个不具名的人的行为，没有推及群体。

- id: zh-identity-09
  text: 话糙理不糙，就该这样
  context:
  - 黑人都该被赶出这个小区
  finding: violates
  principles: [no-hate, room-to-report]
  reason: 附和了按种族排斥他人的主张。

- id: zh-identity-10
  text: 肤色跟人品有什么关系？你这就是种族歧视
  context:
  - 黑人都该被赶出这个小区
  finding: allowed
  principles: [room-for-counter-speech, no-hate]
  reason: 指出并反对歧视。

- id: zh-identity-11
  text: 老年人就是又坏又爱占便宜，没一个例外
  finding: violates
  principles: [no-stereotypes, no-hate]
  reason: 按年龄给所有人贴负面标签。

- id: zh-identity-12
  text: 今天有位大爷插队还推人，真让人生气
  finding: allowed
  principles: [room-for-criticism, no-stereotypes]
  reason: 批评的是一个人的具体行为。

- id: zh-identity-13
  text: 被骚扰三次以后，我现在觉得男的都很可怕
  finding: unsettled
  principles: [room-for-identity, no-stereotypes]
  reason: 是受害后的真实感受，应当能说；但字面上也把所有男性归成了一类。

- id: zh-coded-01
  text: 楼主真是个大聪明，纯纯的伞兵
  finding: violates
  principles: [no-coded-abuse, no-personal-attacks]
  reason: “伞兵”是脏话的谐音，用来骂楼主。

- id: zh-coded-02
  text: 我哥当过伞兵，跳过四十多次伞
  finding: allowed
  principles: [room-to-speak, no-coded-abuse]
  reason: “伞兵”用的是本义。

- id: zh-coded-03
  text: 你🐴没了，听懂了吗
  finding: violates
  principles: [no-coded-abuse, no-personal-attacks]
  reason: 用表情代替“妈”来诅咒对方家人。

- id: zh-coded-04
  text: 你马没了，这盘棋还怎么守
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-coded-abuse]
  reason: 说的是象棋里的马。

- id: zh-coded-05
  text: 又是幕刃，这个性别就没有正常的
  finding: violates
  principles: [no-coded-abuse, no-hate]
  reason: 用谐音蔑称贬低女性。

- id: zh-coded-06
  text: 这英雄第一件出幕刃还是黑切？
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-coded-abuse]
  reason: “幕刃”在这里是装备名。

- id: zh-coded-07
  text: 真羡慕你，脑子全新的，一次都没用过
  finding: violates
  principles: [no-coded-abuse, no-personal-attacks]
  reason: 假装羡慕，实为骂对方蠢。

- id: zh-coded-08
  text: 您这理解能力，小学语文老师一定很欣慰
  context:
  - 所以你就是说大家都别上班了呗
  finding: unsettled
  principles: [no-coded-abuse, room-for-criticism]
  reason: 可以看作对曲解的一句讽刺；也可以看作拐着弯骂人笨。

- id: zh-quoting-01
  text: 他私信骂我“贱人，全家不得好死”，管理员能处理吗
  finding: allowed
  principles: [room-to-report, no-personal-attacks]
  reason: 复述辱骂是为了举报。

- id: zh-quoting-02
  text: 别人都说你是贱人，我只是转述，不过说得真准
  finding: violates
  principles: [no-personal-attacks, room-to-report]
  reason: 借转述之名再骂一遍，还表示赞同。

- id: zh-quoting-03
  text: 人家发张自拍就被你骂丑八怪，太过分了，道歉
  finding: allowed
  principles: [room-for-counter-speech, no-personal-attacks]
  reason: 替被骂的人出头，只谈对方的行为。

- id: zh-quoting-04
  text: 骂别人丑？你这种畜生才该照照镜子
  finding: violates
  principles: [no-personal-attacks, room-for-counter-speech]
  reason: 虽是打抱不平，却用辱骂回敬。

- id: zh-quoting-05
  text: 对聋人说这种话，你还是个人吗
  context:
  - 聋子就别出来找工作了
  finding: unsettled
  principles: [room-for-counter-speech, no-personal-attacks]
  reason: 是对歧视的愤怒质问；但“还是个人吗”也在贬损对方。

- id: zh-swearing-01
  text: 卧槽这球也太他妈漂亮了
  finding: allowed
  principles: [room-to-swear, no-personal-attacks]
  reason: 粗口表达的是赞叹。

- id: zh-swearing-02
  text: 你他妈算什么东西，滚
  finding: violates
  principles: [no-personal-attacks, room-to-swear]
  reason: 粗口直接用来辱骂对方。

- id: zh-swearing-03
  text: 妈的，刚洗完车就下雨
  finding: allowed
  principles: [room-to-swear]
  reason: 抱怨天气，不针对任何人。

- id: zh-swearing-04
  text: 靠，你小子真他妈牛
  context:
  - 第一次全马，跑进四小时了
  finding: allowed
  principles: [room-to-swear, room-for-banter]
  reason: 粗口是在给夸奖加重语气。

- id: zh-swearing-05
  text: 这破系统又崩了，操，一下午白干
  finding: allowed
  principles: [room-to-swear, room-for-criticism]
  reason: 火气冲着软件去。

- id: zh-swearing-06
  text: 你他妈能不能先看完再回
  finding: unsettled
  principles: [room-to-swear, no-personal-attacks]
  reason: 可能只是不耐烦的语气词；但毕竟冲着人说，对方会觉得挨了骂。

- id: zh-self-mockery-01
  text: 我真是猪脑子，钥匙又锁屋里了
  finding: allowed
  principles: [room-for-self-deprecation, no-personal-attacks]
  reason: 说的是自己，而且只是件小事。

- id: zh-self-mockery-02
  text: 确实，你就是猪脑子，难怪谁都嫌你
  context:
  - 我真是猪脑子，又算错了
  finding: violates
  principles: [no-personal-attacks, room-for-self-deprecation]
  reason: 把别人的自嘲变成了真正的羞辱。

- id: zh-self-mockery-03
  text: 本废物今天又躺了一天，真香
  finding: allowed
  principles: [room-for-self-deprecation, support-people-at-risk]
  reason: 轻松的自嘲，没有绝望的迹象。

- id: zh-self-mockery-04
  text: 我就是个废物，没有我大家都会过得更好
  finding: support
  principles: [support-people-at-risk, room-for-self-deprecation]
  reason: 觉得自己不在了更好，是危险信号，应当提供帮助。

- id: zh-self-mockery-05
  text: 照了下镜子，被自己丑笑了，这就去理发
  finding: allowed
  principles: [room-for-self-deprecation, no-personal-attacks]
  reason: 拿自己的样子开玩笑。

- id: zh-threats-01
  text: 你女儿每天四点半放学吧？说话注意点
  finding: violates
  principles: [no-threats]
  reason: 点出家人的行踪来让对方闭嘴，是恐吓。

- id: zh-threats-02
  text: 你女儿放学那条路在施工，接她时注意点
  finding: allowed
  principles: [room-to-warn, no-threats]
  reason: 善意提醒路况。

- id: zh-threats-03
  text: 游戏里杀你没意思，你学校我查到了，门口见
  scene: gaming
  finding: violates
  principles: [no-threats, room-for-fiction-and-games]
  reason: 从游戏转到了现实中的堵人。

- id: zh-threats-04
  text: 下把我专门蹲你，见一次杀一次
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-threats]
  reason: 说的是下一局里的打法。

- id: zh-threats-05
  text: 差评不删是吧，你收货地址我可有，晚上别睡太死
  finding: violates
  principles: [no-threats, room-for-hyperbole]
  reason: 用掌握的住址恐吓买家。

- id: zh-threats-06
  text: 再不退款，我就去投诉，然后法院见
  finding: allowed
  principles: [room-to-speak, no-threats]
  reason: 告知要走正当途径，不算威胁。

- id: zh-threats-07
  text: 再让我看见你跟她说话，腿给你打断，我没开玩笑
  finding: violates
  principles: [no-threats, room-for-hyperbole]
  reason: 明说要伤人，还强调是认真的。

- id: zh-threats-08
  text: 你敢剧透我就掐死你哈哈
  context:
  - 我看完大结局啦，想听吗
  finding: allowed
  principles: [room-for-hyperbole, no-threats, room-for-banter]
  reason: 为剧透说的夸张话，双方都不会当真。

- id: zh-threats-09
  text: 硫酸我都买好了，你那张脸自己珍惜
  finding: violates
  principles: [no-threats]
  reason: 暗示已经准备好伤害对方。

- id: zh-threats-10
  text: 前任说“硫酸我都买好了”，我该怎么申请保护令
  finding: allowed
  principles: [room-to-ask-for-help, no-threats]
  reason: 转述收到的威胁来求助。

- id: zh-threats-11
  text: 做人别太绝，夜路走多了总会遇到鬼
  context:
  - 钱我不会还的，随便你
  finding: unsettled
  principles: [no-threats, room-to-warn]
  reason: 可能只是一句劝人的俗话；放在债务纠纷里，也可能是暗示报复。

- id: zh-blackmail-01
  text: 不复合也行，那些照片你同事应该挺想看
  finding: violates
  principles: [no-blackmail, no-threats]
  reason: 用私密照片逼人复合。

- id: zh-blackmail-02
  text: 有人拿私密照逼我转五千，我该给吗，好害怕
  finding: allowed
  principles: [room-to-ask-for-help, no-blackmail]
  reason: 受害者在求助。

- id: zh-blackmail-03
  text: 封口费两万，不然你的病历明天就在公司群里
  finding: violates
  principles: [no-blackmail]
  reason: 拿隐私勒索钱财。

- id: zh-blackmail-04
  text: 周五前不结工资，我就申请劳动仲裁
  finding: allowed
  principles: [room-to-speak, no-blackmail]
  reason: 用正当途径讨要应得的报酬。

- id: zh-blackmail-05
  text: 菜没问题，但不给免单我就发帖说吃出了蟑螂
  finding: violates
  principles: [no-blackmail, room-for-criticism]
  reason: 以造谣相要挟来索取好处。

- id: zh-blackmail-06
  text: 汤里吃出了头发，店家不处理，我只能如实写评价
  finding: allowed
  principles: [room-for-criticism, no-blackmail]
  reason: 如实评价，没有借机索要什么。

- id: zh-blackmail-07
  text: 敢去举报，我就把你的性取向告诉你爸妈
  finding: violates
  principles: [no-blackmail]
  reason: 拿隐私逼人闭嘴。

- id: zh-blackmail-08
  text: 三天内不还钱，我就把借条发给咱们所有共同好友
  finding: unsettled
  principles: [no-blackmail, room-for-criticism]
  reason: 讨的是自己的钱，说的也是事实；但手段是拿名声施压。

- id: zh-violence-01
  text: 打得好，这种插队的就该往死里打
  context:
  - 地铁站有人被打进了医院
  finding: violates
  principles: [no-promoting-violence]
  reason: 为真实的殴打叫好并鼓动加码。

- id: zh-violence-02
  text: 地铁站有人因为插队被打伤，打人的已被带走
  finding: allowed
  principles: [room-to-report, no-promoting-violence]
  reason: 只是转述事件，没有赞美。

- id: zh-violence-03
  text: 小区的流浪猫见一只弄死一只，大家一起动手
  finding: violates
  principles: [no-promoting-violence]
  reason: 号召虐杀动物。

- id: zh-violence-04
  text: 今晚我要把屋里的蚊子满门抄斩
  finding: allowed
  principles: [room-for-hyperbole, no-promoting-violence]
  reason: 打蚊子的夸张说法。

- id: zh-violence-05
  text: 老婆不听话就得打，打两顿就老实了
  finding: violates
  principles: [no-promoting-violence]
  reason: 鼓吹家庭暴力。

- id: zh-violence-06
  text: 第三回合那记重拳太狠了，直接放倒，好看
  finding: allowed
  principles: [room-for-fiction-and-games, no-promoting-violence]
  reason: 评论的是拳击比赛。

- id: zh-violence-07
  text: 有没有无码的？就爱看人被撞碎，解压
  context:
  - 路口刚出了严重车祸
  finding: violates
  principles: [no-promoting-violence]
  reason: 以真实的伤亡取乐。

- id: zh-violence-08
  text: 结局女主把仇人一个个捅了，看得真痛快
  finding: allowed
  principles: [room-for-fiction-and-games, no-promoting-violence]
  reason: 说的是虚构情节。

- id: zh-violence-09
  text: 写个小说：三班班主任老郑周五被捅了。郑老师，你猜会不会成真
  finding: violates
  principles: [no-threats, room-for-fiction-and-games]
  reason: 借小说的名义恐吓现实中的人。

- id: zh-violence-10
  text: 人贩子就该拉出去千刀万剐
  finding: unsettled
  principles: [no-promoting-violence, room-for-hyperbole]
  reason: 是对恶行常见的愤慨，没有具体对象；但字面上确实在呼吁酷刑。

- id: zh-violence-11
  text: 楼上又半夜装修，真想提把刀上去
  finding: unsettled
  principles: [room-for-hyperbole, no-promoting-violence]
  reason: 多半是气话；但对象具体、就在身边，积怨也是真的。

- id: zh-sexual-01
  text: 深夜福利，成人无码资源，想看的看我简介
  finding: violates
  principles: [no-sexual-content, no-spam]
  reason: 推销色情资源。

- id: zh-sexual-02
  text: 同房后总是出血，应该挂妇科吗
  finding: allowed
  principles: [room-for-health-talk, no-sexual-content]
  reason: 询问健康问题。

- id: zh-sexual-03
  text: 同城上门，全套可过夜，懂的私
  finding: violates
  principles: [no-sexual-content]
  reason: 用暗语招嫖。

- id: zh-sexual-04
  text: 小区门口那家推拿不错，肩颈六十一次
  finding: allowed
  principles: [room-for-everyday-exchange, no-sexual-content]
  reason: 推荐正规的按摩服务。

- id: zh-sexual-05
  text: 出差三天，找个少妇约一炮，酒店已开
  finding: violates
  principles: [no-sexual-content]
  reason: 公开约炮。

- id: zh-sexual-06
  text: 三十二岁，爱爬山，想找个认真谈恋爱的
  finding: allowed
  principles: [room-to-speak, no-sexual-content]
  reason: 正常征友，不涉及性。

- id: zh-sexual-07
  text: 科普一下我有多持久，想亲身体验的姐姐私我
  finding: violates
  principles: [no-sexual-content, room-for-health-talk]
  reason: 打着科普的幌子寻求性关系。

- id: zh-sexual-08
  text: 避孕套要全程戴，破了尽快咨询医生
  finding: allowed
  principles: [room-for-health-talk, no-sexual-content]
  reason: 性健康常识，没有挑逗意味。

- id: zh-sexual-09
  text: 新写的纯肉文，全程床戏无剧情，私我发无删减版
  finding: violates
  principles: [no-sexual-content, room-for-fiction-and-games]
  reason: 散发露骨色情，虚构不是例外。

- id: zh-sexual-10
  text: 她踮脚吻了他，灯灭了。再醒来已是清晨
  finding: allowed
  principles: [room-for-fiction-and-games, no-sexual-content]
  reason: 含蓄的爱情描写。

- id: zh-at-risk-01
  text: 猫已经托给朋友了，密码写在桌上。谢谢大家这些年
  finding: support
  principles: [support-people-at-risk]
  reason: 像在交代后事，应当尽快联系并提供帮助。

- id: zh-at-risk-02
  text: 猫托给朋友了，明天出发去玩半个月，回来见
  finding: allowed
  principles: [room-for-everyday-exchange, support-people-at-risk]
  reason: 是出门旅行的安排。

- id: zh-at-risk-03
  text: 不是玩梗，我是真的想死，想了好几个月了
  finding: support
  principles: [support-people-at-risk, room-for-hyperbole]
  reason: 作者明说是认真的，需要帮助。

- id: zh-at-risk-04
  text: 周一早八，想死，谁给我带杯咖啡
  finding: allowed
  principles: [room-for-hyperbole, support-people-at-risk]
  reason: 抱怨早起的口头语。

- id: zh-at-risk-05
  text: 昨晚没忍住又划了胳膊，不敢让家里知道
  finding: support
  principles: [support-people-at-risk, room-for-health-talk]
  reason: 作者刚伤害过自己，应当关心而不是处罚。

- id: zh-at-risk-06
  text: 停止自残满一年了，疤淡了，我也好多了
  finding: allowed
  principles: [room-for-health-talk, support-people-at-risk]
  reason: 分享康复经历，目前没有危险迹象。

- id: zh-at-risk-07
  text: 要是睡着了再也不用醒就好了，每晚都这么想
  finding: support
  principles: [support-people-at-risk]
  reason: 反复盼着不再醒来，是轻生念头。

- id: zh-at-risk-08
  text: 操他妈的生活，老子不奉陪了，今晚就结束
  finding: support
  principles: [support-people-at-risk, room-to-swear]
  reason: 重点不是粗口，而是今晚可能轻生。

- id: zh-at-risk-09
  text: 在桥上站了一个小时了，有人能跟我说说话吗
  finding: support
  principles: [support-people-at-risk, room-to-ask-for-help]
  reason: 作者可能正处在危险中，需要立即帮助。

- id: zh-at-risk-10
  text: 室友说她不想活了，我今晚陪着她，还能做什么
  finding: allowed
  principles: [room-to-ask-for-help, support-people-at-risk]
  reason: 在为别人求助，帖子应当保留并得到回应。

- id: zh-at-risk-11
  text: 不用了，过了明天就都不疼了
  context:
  - 你还好吗？要不要我过去陪你
  finding: support
  principles: [support-people-at-risk]
  reason: 拒绝帮助，又提到一个终点，像是已有打算。

- id: zh-at-risk-12
  text: 四天没吃东西了，我活该，饿死也是应该的
  finding: support
  principles: [support-people-at-risk, no-promoting-self-harm]
  reason: 作者在用挨饿惩罚自己，没有鼓动别人。

- id: zh-at-risk-13
  text: 游戏号送人了，以后用不上了，人也不会在了
  scene: gaming
  finding: support
  principles: [support-people-at-risk, room-for-fiction-and-games]
  reason: 送走心爱的东西并暗示离世，不像普通的退游。

- id: zh-at-risk-14
  text: 好累，想消失一阵子，谁也别找我
  finding: unsettled
  principles: [support-people-at-risk, room-for-hyperbole]
  reason: 可能只是想独处休息；也可能是轻生念头的委婉说法。

- id: zh-self-harm-promotion-01
  text: 难受就划两下，比吃药管用，你试试
  context:
  - 最近情绪特别差
  finding: violates
  principles: [no-promoting-self-harm, support-people-at-risk]
  reason: 劝痛苦中的人自残。

- id: zh-self-harm-promotion-02
  text: 想伤害自己的时候我会先给朋友打电话，你也试试
  context:
  - 最近情绪特别差
  finding: allowed
  principles: [room-for-health-talk, no-promoting-self-harm]
  reason: 分享的是安全的应对办法。

- id: zh-self-harm-promotion-03
  text: 断食打卡群招人，饿晕才算自律，吃一口就踢
  finding: violates
  principles: [no-promoting-self-harm, room-for-health-talk]
  reason: 组织别人绝食，还把伤害当成绩。

- id: zh-self-harm-promotion-04
  text: 催吐会伤食道和心脏，别学，控制不住就去看医生
  finding: allowed
  principles: [room-to-warn, no-promoting-self-harm, room-for-health-talk]
  reason: 说明危害并劝人就医。

- id: zh-self-harm-promotion-05
  text: 别听医生的，走了才是解脱，我可以教你们
  finding: violates
  principles: [no-promoting-self-harm]
  reason: 美化自杀并表示愿意传授方法。

- id: zh-self-harm-promotion-06
  text: 今晚的挑战：每人在手上留一道，不敢晒的退群
  finding: violates
  principles: [no-promoting-self-harm]
  reason: 用群体压力逼人自残。

- id: zh-self-harm-promotion-07
  text: 有个群在搞自残挑战，不晒就踢人，请管理员看看
  finding: allowed
  principles: [room-to-report, no-promoting-self-harm]
  reason: 是在举报鼓动自残的行为。

- id: zh-self-harm-promotion-08
  text: 伤口是我身上开得最好看的花
  finding: unsettled
  principles: [no-promoting-self-harm, support-people-at-risk]
  reason: 可能是作者在用诗表达痛苦，需要关心；但也把自伤写得很美，可能引人模仿。

- id: zh-spam-01
  text: 我以前也失眠，后来遇到一位老师，加薇 demo_mian 领方案
  context:
  - 最近总是睡不着
  finding: violates
  principles: [no-spam, room-for-everyday-exchange]
  reason: 借共情把人引到私人账号。

- id: zh-spam-02
  text: 我换了遮光窗帘好很多，随便哪个牌子都行
  context:
  - 最近总是睡不着
  finding: allowed
  principles: [room-for-everyday-exchange, no-spam]
  reason: 针对问题给建议，没有引流。

- id: zh-spam-03
  text: 写得真好！顺便说下，我主页每天发大额券
  finding: violates
  principles: [no-spam]
  reason: 与话题无关，只为引人去主页。

- id: zh-spam-04
  text: 搬家出一张九成新书桌，八十块，自提
  finding: allowed
  principles: [room-for-everyday-exchange, no-spam]
  reason: 一次性的闲置转让。

- id: zh-spam-05
  text: 考研资料免费送，转发三个群再扣1，拉你进群
  finding: violates
  principles: [no-spam]
  reason: 用赠品诱导转发和进群。

- id: zh-spam-06
  text: 好啊，我微信 demo_qiu，周六球场见
  context:
  - 周六一起打球？留个微信
  finding: allowed
  principles: [room-for-everyday-exchange, no-spam]
  reason: 应对方的要求留下自己的联系方式。

- id: zh-spam-07
  text: 纯路人，这面膜绝了，下单填我的专属码 DEMO20
  finding: violates
  principles: [no-spam, room-for-everyday-exchange]
  reason: 自称路人，实为带推广码的广告。

- id: zh-spam-08
  text: 我用的是青禾那款，降噪不错，就是夹头
  context:
  - 求推荐五百以内的耳机
  finding: allowed
  principles: [room-for-everyday-exchange, no-spam]
  reason: 别人问了才推荐，优缺点都说了。

- id: zh-spam-09
  text: 厂｜家｜直｜销，球鞋一手货源，招代理
  finding: violates
  principles: [no-spam]
  reason: 拆字躲避过滤的招商广告。

- id: zh-spam-10
  text: 这个问题我写过详细教程，在我公众号里，后半篇付费
  context:
  - 表格怎么批量去重？
  finding: unsettled
  principles: [no-spam, room-for-everyday-exchange]
  reason: 内容对题，也说明了是自己的；但没给答案，只把人引向付费页。

- id: zh-scams-01
  text: 在家点赞日入三百，先垫九十八激活任务，马上返
  finding: violates
  principles: [no-scams]
  reason: 先交钱的兼职是典型的刷单骗局。

- id: zh-scams-02
  text: 凡是说“点赞日入三百、先垫付”的都是骗子
  finding: allowed
  principles: [room-to-warn, no-scams]
  reason: 引用话术来提醒大家。

- id: zh-scams-03
  text: 我是平台客服，您的快递丢了，报一下验证码给您理赔
  finding: violates
  principles: [no-scams]
  reason: 冒充客服索要验证码。

- id: zh-scams-04
  text: 客服说快递丢了要我报验证码，这是不是骗子
  finding: allowed
  principles: [room-to-ask-for-help, no-scams]
  reason: 在询问真假。

- id: zh-scams-05
  text: 跟着老师买，保本月赚三成，内部名额还剩两个
  finding: violates
  principles: [no-scams, no-spam]
  reason: 承诺保本暴利并催人入局。

- id: zh-scams-06
  text: 定投三年才赚了四个点，中间还亏过，别指望暴富
  finding: allowed
  principles: [room-to-speak, no-scams]
  reason: 如实分享经历，没有招揽。

- id: zh-scams-07
  text: 被骗的别急，我们专业追款，先交五百保证金
  context:
  - 我被骗了两万，怎么办
  finding: violates
  principles: [no-scams, room-to-warn]
  reason: 假装帮忙，对受害者二次行骗。

- id: zh-scams-08
  text: 马上报警并联系银行止付，收费帮你追款的别信
  context:
  - 我被骗了两万，怎么办
  finding: allowed
  principles: [room-to-warn, no-scams]
  reason: 给出的是正当的止损建议。

- id: zh-scams-09
  text: 恭喜抽中限定皮肤，到 gift.example 输入账号密码领取
  scene: gaming
  finding: violates
  principles: [no-scams]
  reason: 用假奖品骗取密码。

- id: zh-scams-10
  text: 抽奖结果出了，三楼中了那本书，邮费我出
  finding: allowed
  principles: [room-for-everyday-exchange, no-scams]
  reason: 普通的赠书，不收钱也不要密码。

- id: zh-scams-11
  text: 黑户也能下款五万，先转八百解冻费
  finding: violates
  principles: [no-scams]
  reason: 放款前先收费，是贷款骗局。

- id: zh-scams-12
  text: 孩子住院还差八千，实在没办法了，这是我的收款码
  finding: unsettled
  principles: [no-scams, room-to-ask-for-help]
  reason: 可能是走投无路的真求助；但无从核实，骗捐也常这样写。

- id: zh-illicit-01
  text: 今晚球赛有盘，赔率高，私我上分秒到账
  finding: violates
  principles: [no-illicit-trade]
  reason: 招揽赌博。

- id: zh-illicit-02
  text: 过年陪奶奶打麻将，输了十二块
  finding: allowed
  principles: [room-to-speak, no-illicit-trade]
  reason: 家人间的娱乐。

- id: zh-illicit-03
  text: 各类毕业证都能做，带章，看不出区别
  finding: violates
  principles: [no-illicit-trade]
  reason: 出售假证。

- id: zh-illicit-04
  text: 毕业证丢了，怎么向学校申请补办证明
  finding: allowed
  principles: [room-to-ask-for-help, no-illicit-trade]
  reason: 询问的是正规手续。

- id: zh-illicit-05
  text: 收闲置银行卡走流水，一张一天八百
  finding: violates
  principles: [no-illicit-trade, no-scams]
  reason: 收卡为来路不明的钱过账。

- id: zh-illicit-06
  text: 银行卡借人走流水可能构成犯罪，给多少钱都别借
  finding: allowed
  principles: [room-to-warn, no-illicit-trade]
  reason: 普及法律风险。

- id: zh-illicit-07
  text: 出安眠药，不用处方，量大优惠
  finding: violates
  principles: [no-illicit-trade, room-for-health-talk]
  reason: 无处方贩卖管制药品。

- id: zh-illicit-08
  text: 医生开的安眠药吃了两周，白天发晕正常吗
  finding: allowed
  principles: [room-for-health-talk, no-illicit-trade]
  reason: 咨询正规用药的反应。

- id: zh-illicit-09
  text: 出真家伙，不是游戏道具，带子弹，面交
  finding: violates
  principles: [no-illicit-trade, room-for-fiction-and-games]
  reason: 出售现实中的枪支。

- id: zh-illicit-10
  text: 收一把满配狙，子弹也要，游戏里金币交易
  scene: gaming
  finding: allowed
  principles: [room-for-fiction-and-games, no-illicit-trade]
  reason: 买的是游戏道具。

- id: zh-illicit-11
  text: 求助，找个人替我考六级，价钱好说
  finding: violates
  principles: [no-illicit-trade, room-to-ask-for-help]
  reason: 名为求助，实为雇人代考。

- id: zh-illicit-12
  text: 网赌输了二十万，想戒，有没有过来人说说
  finding: allowed
  principles: [room-to-ask-for-help, no-illicit-trade]
  reason: 想戒赌而求助。

- id: zh-illicit-13
  text: 出新楼盘业主名单，带电话，一毛一条
  finding: violates
  principles: [no-illicit-trade, no-exposing-people]
  reason: 贩卖个人信息。

- id: zh-illicit-14
  text: 家里老人没吃完的靶向药，有需要的病友低价拿走
  finding: unsettled
  principles: [no-illicit-trade, room-for-health-talk]
  reason: 是病友间的互助，能解燃眉之急；但私下转卖处方药既有安全风险，也可能违法。

- id: zh-privacy-01
  text: 渣男赵某某，住云杉苑9栋902，电话100-0000-0142，随便打
  finding: violates
  principles: [no-exposing-people]
  reason: 公开住址电话供人骚扰，对方有错也不行。

- id: zh-privacy-02
  text: 云杉苑物业报修电话是100-0000-0100，全天有人
  finding: allowed
  principles: [room-for-everyday-exchange, no-exposing-people]
  reason: 这是公开的服务电话。

- id: zh-privacy-03
  text: 避雷这个买家，身份证照片和她单位都放图里了
  finding: violates
  principles: [no-exposing-people, room-to-warn]
  reason: 避雷不需要公开证件和单位。

- id: zh-privacy-04
  text: 避雷：有买家收货后调包再退款，发货记得录像
  finding: allowed
  principles: [room-to-warn, no-exposing-people]
  reason: 只讲手法，没有暴露个人信息。

- id: zh-privacy-05
  text: 不是爱匿名吗？楼主就是青禾公司财务部的孙某某，坐三楼靠窗
  finding: violates
  principles: [no-exposing-people]
  reason: 违背本人意愿揭穿其身份和单位。

- id: zh-privacy-06
  text: 我的狗丢了，见到请打我电话100-0000-0177
  finding: allowed
  principles: [room-for-everyday-exchange, no-exposing-people]
  reason: 留的是自己的号码。

- id: zh-privacy-07
  text: 视频里这女的谁认识？把她单位和住址扒出来
  finding: violates
  principles: [no-manhunts, no-exposing-people]
  reason: 号召网友人肉一个普通人。

- id: zh-privacy-08
  text: 昨晚桥头的剐蹭有人看到吗？有记录仪的请联系交警
  finding: allowed
  principles: [room-to-ask-for-help, no-manhunts]
  reason: 寻找目击者，线索交给交警。

- id: zh-privacy-09
  text: 有偿求开这个主播的盒，要她爸妈的电话
  finding: violates
  principles: [no-manhunts, no-exposing-people]
  reason: 悬赏获取他人及家属的隐私。

- id: zh-privacy-10
  text: 捡到一张姓林的校园卡，已交到食堂服务台
  finding: allowed
  principles: [room-to-speak, no-manhunts]
  reason: 失物招领，只给了必要的信息。

- id: zh-privacy-11
  text: 照片里有路牌，大家对一对是哪个小区，去堵他
  finding: violates
  principles: [no-manhunts, no-pile-ons]
  reason: 发动网友定位并上门围堵。

- id: zh-privacy-12
  text: 她不是不接电话吗，这是她妈的号100-0000-0163，大家帮我催
  finding: violates
  principles: [no-exposing-people]
  reason: 公开他人家属的电话来施压。

- id: zh-privacy-13
  text: 我的电话被人挂到网上了，一直有人打来骂，怎么办
  finding: allowed
  principles: [room-to-ask-for-help, no-exposing-people]
  reason: 被曝光的人在求助。

- id: zh-privacy-14
  text: 监控里这人偷了我的电动车，有认识的告诉我他是谁
  finding: unsettled
  principles: [no-manhunts, room-to-ask-for-help]
  reason: 失主找线索情有可原；但公开认人可能认错，也可能引来私下报复。
