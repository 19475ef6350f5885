exports.origin = "registry/router-2.1.0";
