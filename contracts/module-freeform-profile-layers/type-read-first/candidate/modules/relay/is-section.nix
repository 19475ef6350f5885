# A section's `type` may be worked out from its siblings, so it is read last.
value: builtins.isAttrs value && !(value.type or null == "derivation")
