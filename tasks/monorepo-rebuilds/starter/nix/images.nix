{
  lib,
  step,
  repo,
  native,
  rust,
  web,
  python,
  ...
}:
let
  makerOf =
    item:
    let
      name = baseNameOf item;
    in
    {
      binary = native.${name} or rust.${name};
      wheel = python.${name};
      bundle = web.${builtins.head (lib.splitString "." name)};
    }
    .${dirOf item};

  image =
    name: entry:
    step {
      name = "image-${name}";
      env = repo.stampedEnv;
      files = repo.under "config";
      uses = map makerOf entry.contents;
      run = [
        (
          [
            "layer"
            name
          ]
          ++ entry.contents
        )
        [
          "image"
          name
        ]
      ];
    };
in
lib.mapAttrs image (repo.json "config/images.json")
