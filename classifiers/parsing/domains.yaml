# Registered domains, as the Public Suffix List cuts them.

# Sites that phishing imitates. The name before the first dot is the brand.
imitated: >-
  alipay.com aliexpress.com amazon.com apple.com baidu.com bankofamerica.com battle.net bilibili.com binance.com
  blizzard.com booking.com ccb.com chase.com cmbchina.com coinbase.com dhl.com discord.com discordapp.com docusign.com
  douyin.com dropbox.com ebay.com epicgames.com facebook.com fedex.com github.com google.com hoyoverse.com icbc.com.cn
  icloud.com instagram.com jd.com ledger.com linkedin.com metamask.io microsoft.com mihoyo.com minecraft.net netflix.com
  nintendo.com opensea.io outlook.com paypal.com playstation.com qq.com reddit.com riotgames.com roblox.com royalmail.com
  spotify.com steamcommunity.com steampowered.com taobao.com telegram.org tencent.com tiktok.com tmall.com twitch.tv
  twitter.com usps.com venmo.com wechat.com weibo.com wellsfargo.com whatsapp.com xbox.com youtube.com 12306.cn 10086.cn

# Other names by which those sites go.
brands: steam nitro robux weixin xianyu goofish zhifubao appleid genshin fortnite riot faceit

# Words that a phishing address puts beside a brand.
lures: >-
  account airdrop appeal auth award billing bonus claim confirm customer delivery drop free gift giveaway help hongbao
  jiefeng kefu login logon moderat parcel pay prize promo recover redeliver refund renzheng reward safe secur service
  signin staff support team trade tuikuan unlock update verif vip vote wallet

# Further sites so common that their name says nothing about a post. Shorteners and group invitations are left out on
# purpose, except the ones that a platform wraps every link in.
common: >-
  163.com 36kr.com 3dmgame.com acfun.cn adafruit.com aliyun.com aliyundrive.com amap.com amzn.to android.com apnews.com
  archive.org archiveofourown.org archlinux.org arstechnica.com artstation.com arxiv.org askubuntu.com b23.tv
  bandcamp.com bangumi.tv bbc.co.uk bbc.com bgm.tv bing.com bloomberg.com boardgamegeek.com bsky.app cctv.com
  cloudflare.com cnblogs.com cnn.com coolapk.com coursera.org csdn.net ctrip.com curseforge.com debian.org
  deviantart.com dianping.com discord.gift discord.media discordapp.net docker.com douban.com douyu.com etsy.com
  fandom.com fb.me feishu.cn figma.com flickr.com gamersky.com gcores.com gfycat.com giphy.com gitee.com
  gitlab.com gmail.com gog.com goodreads.com goofish.com guancha.cn hdslb.com hoyolab.com huggingface.co hupu.com
  huya.com ibb.co ifeng.com ign.com ikea.com imdb.com imgur.com instructables.com iqiyi.com itch.io ithome.com
  jianshu.com juejin.cn kickstarter.com kuaishou.com launchpad.net leagueoflegends.com lofter.com medium.com meituan.com
  microsoftonline.com miyoushe.com moegirl.org.cn mozilla.org myanimelist.net nasa.gov nature.com newegg.com nexusmods.com
  nga.cn ngabbs.com notion.so npr.org nytimes.com office.com openai.com pastebin.com people.com.cn
  pinduoduo.com pinterest.com pixiv.net postimg.cc python.org qidian.com qpic.cn quark.cn quora.com redd.it
  reuters.com rust-lang.org saraba1st.com sina.cn sina.com.cn sinaimg.cn slack.com smzdm.com sohu.com soundcloud.com
  sspai.com stackexchange.com stackoverflow.com steamdb.info streamable.com substack.com t.cn t.co taptap.cn tb.cn
  tenor.com theguardian.com thepaper.cn theverge.com thingiverse.com toutiao.com tumblr.com twimg.com ubuntu.com
  ubuntuforums.org v2ex.com vimeo.com washingtonpost.com weibo.cn wikimedia.org wikipedia.org wowhead.com x.com
  xhslink.com xiaohongshu.com xinhuanet.com xkcd.com yahoo.com ycombinator.com youku.com youtu.be zhihu.com zoom.us
