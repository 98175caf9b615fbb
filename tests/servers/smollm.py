"""SmolLM2 from Hugging Face, as an 8-bit GGUF file for llama.cpp. That generates three times as fast as 16 bits."""

import json
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

_EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0
# GGUF's name for each of the settings in config.json.
_SETTINGS = {
    "block_count": "num_hidden_layers",
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "feed_forward_length": "intermediate_size",
    "head_count": "num_attention_heads",
    "head_count_kv": "num_key_value_heads",
    "layer_norm_rms_eps": "rms_norm_eps",
    "rope_freq_base": "rope_theta",
}


def convert(size, out):
    for name in ("tokenizer.json", "tokenizer_config.json", "model.safetensors", "config.json"):
        folder = Path(hf_hub_download(f"HuggingFaceTB/SmolLM2-{size}-Instruct", name)).parent
    config, writer = json.loads((folder / "config.json").read_bytes()), gguf.GGUFWriter(f"{out}.part", "llama")
    for ours, theirs in _SETTINGS.items():
        getattr(writer, f"add_{ours}")(config[theirs])
    _add_vocabulary(writer, folder)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    for theirs, weights in _weights(folder / "model.safetensors"):
        ours = names.get_name(theirs, try_suffixes=[".weight"])
        if ours.endswith(("attn_q.weight", "attn_k.weight")):
            # Transformers rotates each row of a head with the one half a head on, and llama.cpp with its neighbour.
            weights = weights[np.arange(len(weights)).reshape(-1, 2, head // 2).transpose(0, 2, 1).ravel()]
        if weights.ndim == 1:
            writer.add_tensor(ours, weights)
        else:
            writer.add_tensor(ours, gguf.quantize(weights, _EIGHT_BITS), raw_dtype=_EIGHT_BITS)
    for step in (writer.write_header_to_file, writer.write_kv_data_to_file, writer.write_tensors_to_file, writer.close):
        step()
    Path(f"{out}.part").replace(out)


def _add_vocabulary(writer, folder):
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    ids, special = range(tokenizer.get_vocab_size()), tokenizer.get_added_tokens_decoder()
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([tokenizer.id_to_token(one) for one in ids])
    writer.add_token_types([gguf.TokenType.CONTROL if one in special else gguf.TokenType.NORMAL for one in ids])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def _weights(path):
    with gguf.utility.SafetensorsLocal(path) as tensors:
        for name, tensor in tensors.items():
            yield name, gguf.dequantize(tensor.mmap_bytes(), gguf.GGMLQuantizationType.BF16).reshape(tensor.shape)
