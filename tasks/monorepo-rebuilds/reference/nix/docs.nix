{ step, repo, ... }:
with repo;
let
  pages = genAttrs (repo.matching "docs/.*");
in
pages (
  path:
  let
    text = code "<!--" files.${path};
  in
  task "mdbook" path (mentioned env text) [ ] (
    genAttrs (map (beside path) (find "]\\(([[:alnum:]_]+\\.md)" text)) (other: head (linesOf other))
    // genAttrs (repo.find "#quote ([^ ]+)" text) (
      source:
      paragraphs (
        concatMap (name: keep "[^\n]* ${name}\\(.*" (blocks "//" [ source ])) (
          unique (find "#quote ${source} ${word}" text)
        )
      )
    )
    // {
      ${path} = text;
    }
  )
)
// {
  handbook = plain "index" "docs" (pages (path: concatLines (keep "#+ .*" (linesOf path))));
}
