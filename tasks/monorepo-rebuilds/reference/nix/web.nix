{
  lib,
  step,
  repo,
  vendor,
  schemas,
  ...
}:
let
  languages = repo.names "web/locales/(.*)\\.json";
  imported =
    path:
    map (name: "web/lib/${baseNameOf name}.ts") (repo.find "from \"([.][^\"]+)" repo.files.${path});
  packages = repo.named vendor.npm "from \"([a-z]+)";

  icons = lib.genAttrs (repo.names "web/icons/(.*)\\.svg") (
    name:
    let
      path = "web/icons/${name}.svg";
    in
    step {
      inherit name;
      files =
        repo.stripped "<!--" [ path ]
        // repo.only "web/theme.json" (repo.find "--([a-z]+)" repo.files.${path});
      run = [
        [
          "svgo"
          name
        ]
      ];
    }
  );

  page =
    name:
    let
      sources = repo.stripped "//" (repo.closure [ "web/pages/${name}.ts" ] imported);
      used = packages (repo.textOf (repo.pick (builtins.attrNames sources)));
      blocks = repo.blocks "//" (repo.textOf sources);
      functions = builtins.groupBy (block: toString (repo.find "function ([A-Za-z0-9]+)" block)) blocks;
      reached = repo.closure [ "main" ] (
        name:
        builtins.filter (word: functions ? ${word}) (
          repo.find "([A-Za-z0-9]+)" (toString functions.${name})
        )
      );
      text = repo.join (lib.concatLists (lib.attrVals reached functions));
      phrases =
        path: _:
        builtins.toJSON (
          builtins.intersectAttrs (lib.genAttrs (repo.find "t[(]\"([a-z.]+)" text) lib.id) (repo.json path)
        );
    in
    step {
      name = "page-${name}";
      env = repo.envFor [ ] text;
      files = lib.mapAttrs phrases (repo.under "web/locales") // {
        "web/pages/${name}.ts" = repo.join (
          map (package: "import _ from \"${package.name}\";") used ++ [ text ]
        );
      };
      uses = used ++ repo.named icons "icon[(]\"([a-z]+)" text;
      run = repo.each "esbuild" (map (language: "${name}.${language}") languages);
    };
in
lib.genAttrs (repo.names "web/pages/(.*)\\.ts") page
// lib.genAttrs (repo.matching "web/.*\\.ts") (
  path:
  step {
    name = path;
    files =
      repo.stripped "//" ([ path ])
      // lib.genAttrs (imported path) (other: repo.join (repo.find "(export [^\n]*)" repo.files.${other}))
      // repo.only "web/tsconfig.json" [ "compilerOptions" ];
    uses = packages repo.files.${path} ++ schemas.messages repo.files.${path};
    run = [
      [
        "tsc"
        path
      ]
    ];
  }
)
