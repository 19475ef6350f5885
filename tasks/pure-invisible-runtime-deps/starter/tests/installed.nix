# A user's machine has the closure of quill, and nothing else.
{ quill, runCommand }:
runCommand "quill-check"
  {
    nativeBuildInputs = [ quill ];
    exportReferencesGraph = [
      "graph"
      quill
    ];
  }
  ''
    for file in page.html to-html words; do
      if [[ -z $(find $(grep '^/' graph) -name "*$file") ]]; then
        echo "$file is not in the closure of quill" >&2
        exit 1
      fi
    done
    [[ $(echo hello | quill html) == '<main><p>hello</p></main>' ]]
    [[ $(echo 'hello wrold' | quill spelling) == wrold ]]
    touch $out
  ''
