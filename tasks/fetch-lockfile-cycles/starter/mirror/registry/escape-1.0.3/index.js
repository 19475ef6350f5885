exports.origin = "registry/escape-1.0.3";
