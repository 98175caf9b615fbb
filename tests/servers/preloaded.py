"""What forking.py loads once. Nothing here may read settings or start a thread."""

import aiogram  # noqa: F401
import discord  # noqa: F401
import matplotlib.figure  # noqa: F401
import openai  # noqa: F401
import sklearn.metrics  # noqa: F401

import service.server  # noqa: F401
from classifiers.language import LanguageDetector
from graph_schema.starter import starter_pack, starter_slang

LanguageDetector()
starter_pack()
starter_slang()
