exports.origin = "registry/markdown-5.0.0";
