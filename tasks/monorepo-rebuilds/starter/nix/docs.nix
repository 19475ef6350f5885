{ step, repo, ... }:
let
  pages = repo.under "docs";
  quoted = builtins.concatMap (repo.find "#quote ([^ ]+)") (builtins.attrValues pages);
in
{
  handbook = step {
    name = "handbook";
    inherit (repo) env;
    files = pages // repo.pick quoted;
    run = repo.each "mdbook" (builtins.attrNames pages) ++ [
      [
        "index"
        "docs"
      ]
    ];
  };
}
