exports.origin = "forks/escape-1.0.3";
