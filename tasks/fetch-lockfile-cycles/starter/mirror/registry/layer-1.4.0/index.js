exports.origin = "registry/layer-1.4.0";
