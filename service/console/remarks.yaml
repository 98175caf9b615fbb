# A pattern for what the service notes or warns of, and then the English and Chinese for it.

# A version of the policy
'^set (.*)': ['Saved “\1”', '保存了“\1”']
'^removed erased posts from the examples$': [Took erased posts out of the examples, 从示例中移除了已清除的内容]
'^removed (.*)': ['Deleted “\1”', '删除了“\1”']
'^rolled back to version (\d+)$': ['Rolled back to version \1', '回滚到版本 \1']
'^imported (.*)': ['Imported \1', '导入了 \1']

# An imported rulebook
'^(\S+) can match no post': ['\1 can match no post. Give it three examples each way, or have an LLM set up.', '规则 \1 不会命中任何内容。请给出正反各三条示例，或配置大模型。']
'^(\S+) \((.*)\) is drafted as `protect`': ['\1 (\2) is drafted to protect posts. If it forbids something, change “stance: protect” to “stance: restrict”.', '规则 \1（\2）被起草为保护类。如果它是禁止性规定，请把 stance: protect 改为 stance: restrict。']
'^(\S+) \((.*)\) is not in this edition': ['\1 (\2) is not in this edition, so approval removes it.', '新版中没有规则 \1（\2），确认生效后它将被删除。']
'^(\S+) \((.*)\) is reworded': ['\1 (\2) is reworded. Check its action, examples and conflicts.', '规则 \1（\2）的措辞有变化，请核对其处理方式、示例和冲突关系。']
'^the LLM.s answer for (“.*”) was unusable': ['The LLM''s answer for \1 was unusable.', '大模型对\1的回答无法使用。']
'^the LLM found no rule in (“.*”)': ['The LLM found no rule in \1.', '大模型未在\1中找到规则。']
'^the LLM failed \((.*)\), so the rest': ['The LLM failed (\1), so the rest was split by its structure.', '大模型调用失败（\1），其余部分已按文档结构拆分。']

# A webhook's delivery
'^missed while disabled$': [It was missed while the webhook was off., 停用期间错过。]
'^status (\d+)$': ['The receiver answered with HTTP \1.', '接收方返回了 HTTP \1。']
'^\w*Timeout\w*$': [The receiver did not answer in time., 接收方未及时响应。]
'^ConnectError$': ['No connection could be made. Check the address, and any certificate.', 无法建立连接，请检查地址和证书。]
'^\w+Error$': [The connection broke., 连接中断。]
'its host cannot be resolved$': [No such host was found., 找不到该主机。]
'is a private address;': [The address now leads to a private network., 该地址现在指向内网。]

'(.*)': ['\1', '\1']
