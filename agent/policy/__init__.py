"""A community's policy, ready to apply to posts: rules, lists, slang and precedents."""
