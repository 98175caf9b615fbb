"""The daily alignment audit: is the agent drifting?"""
