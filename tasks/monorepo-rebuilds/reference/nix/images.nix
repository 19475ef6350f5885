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
with repo;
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
    .${dirOf item}.product;

  layer =
    name: entry:
    batch
      [
        (
          [
            "layer"
            name
          ]
          ++ sorted entry.contents
        )
      ]
      { }
      (map makerOf entry.contents)
      { "config/images.json" = toJSON { ${name}.base = entry.base; }; };
  images = repo.json "config/images.json";
in
{
  # Every commit stamps the images, so they share one step.
  all = batch (each "image" (attrNames images)) stampedEnv (mapAttrsToList layer images) (pick [
    "config/images.json"
  ]);
}
