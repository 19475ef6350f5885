# One derivation. It sees only `files` (texts by path), `env`, and what the steps in `uses` made.
{
  name,
  run,
  files ? { },
  env ? { },
  uses ? [ ],
}:
derivation {
  name = builtins.replaceStrings [ "/" ] [ "-" ] name;
  system = "x86_64-linux";
  builder = "/bin/sh";
  args = [
    "-c"
    "/usr/bin/python3 ${./kiln.py} $planPath $out"
  ];
  passAsFile = [ "plan" ];
  plan = builtins.toJSON {
    inherit
      run
      files
      env
      uses
      ;
  };
}
// {
  inherit uses;
}
