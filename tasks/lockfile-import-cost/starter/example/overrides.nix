[
  {
    match = "cargo:*-sys";
    apply = old: {
      inputs = old.inputs ++ [
        "pkg-config"
        "lib${old.name}"
      ];
    };
  }
  {
    match = "*:lemon-*";
    versions = ">=4 || 0.x";
    apply = old: { patches = old.patches ++ [ "${old.version}.patch" ]; };
  }
  {
    match = "npm:@quill/*";
    apply = _: { license = "LicenseRef-Ours OR MIT"; };
  }
  {
    match = "python:maple*";
    apply = old: {
      env = old.env // {
        CFLAGS = "-O2 -g";
      };
    };
  }
  {
    match = "*maple*";
    apply = old: {
      env = old.env // {
        INPUTS = toString old.inputs;
      };
      inputs = [ "inlet" ];
    };
  }
  {
    match = "go:git.example/*";
    versions = "^1";
    apply = _: { license = "BSD-3-Clause"; };
  }
  {
    match = "yarn:pearl.core";
    apply = _: { patches = [ "never.patch" ]; };
  }
]
