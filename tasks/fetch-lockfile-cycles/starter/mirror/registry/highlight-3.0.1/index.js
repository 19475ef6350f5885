exports.origin = "registry/highlight-3.0.1";
