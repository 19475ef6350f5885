priority: package:
let
  outputs = builtins.foldl' (set: name: set // { ${name} = mark package.${name}; }) { } (package.outputs or [ ]);
  mark = output: output // outputs // { meta = output.meta or { } // { inherit priority; }; };
in
mark package
