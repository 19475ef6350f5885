# A section's `type` may be worked out from its siblings, so it is read last.
value: builtins.isAttrs value && !(value ? drvPath && value.type or null == "derivation")
