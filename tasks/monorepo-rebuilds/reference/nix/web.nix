{
  lib,
  step,
  repo,
  vendor,
  schemas,
  ...
}:
with repo;
let
  languages = repo.names "web/locales/(.*)\\.json";
  imports =
    pattern: path:
    map (name: beside path "${name}.ts") (grab "import ${pattern} from \"(\\..*)\";.*" (linesOf path));
  packagesOf =
    paths: sorted (unique (grab "import .* from \"([[:alnum:]_].*)\";.*" (concatMap linesOf paths)));

  icon =
    name:
    let
      path = "web/icons/${name}.svg";
      text = code "<!--" files.${path};
    in
    plain "svgo" name {
      ${path} = text;
      "web/theme.json" = toJSON (mentioned (json "web/theme.json") text);
    };

  page =
    name:
    let
      path = "web/pages/${name}.ts";
      sources = closure [ path ] (imports "\\{.*");
      text = replaceStrings [ ": number" ": bigint" ": string" ] [ "" "" "" ] (
        reachable "export function ${word}.*" (blocks "//" sources) "main"
      );
    in
    {
      product =
        batch (each "esbuild" (map (language: "${name}.${language}") languages)) (mentioned env text)
          (map vendor.npm (packagesOf sources) ++ map icon (find "icon\\(\"([^\"]*)" text))
          (
            genAttrs (matching "web/locales/.*") (
              locale: toJSON (filterAttrs (key: _: hasInfix "t(\"${key}\"" text) (json locale))
            )
            // {
              ${path} =
                concatMapStrings (package: "import _ from \"${package}\";\n\n") (packagesOf sources) + text;
            }
          );
    };
in
lib.genAttrs (repo.names "web/pages/(.*)\\.ts") page
// genAttrs (repo.matching "web/.*\\.ts") (
  path:
  let
    text = code "//" files.${path};
    others = imports ".*" path;
  in
  task "tsc" path { } (map vendor.npm (packagesOf [ path ]) ++ schemas.messages text) (
    genAttrs others (_: reachable "export [a-z]+ ${word}.*" (concatMap linesOf others) text)
    // {
      ${path} = text;
      "web/tsconfig.json" = toJSON { inherit (json "web/tsconfig.json") compilerOptions; };
    }
  )
)
