{
  lib,
  step,
  repo,
  ...
}:
let
  pages = repo.under "docs";
  page =
    path: text:
    step {
      name = path;
      env = repo.envFor [ ] text;
      files =
        lib.genAttrs (map (name: "docs/${name}") (repo.find "[(]([a-z]+.md)" text)) (
          other: builtins.head (repo.lines pages.${other})
        )
        // repo.stripped "//" (repo.find "#quote ([^ ]+)" text)
        // {
          ${path} = text;
        };
      run = [
        [
          "mdbook"
          path
        ]
      ];
    };
in
lib.mapAttrs page pages
// {
  search = step {
    name = "search";
    files = lib.mapAttrs (_: text: repo.join (repo.find "(#+ [^\n]*)" text)) pages;
    run = [
      [
        "index"
        "docs"
      ]
    ];
  };
}
