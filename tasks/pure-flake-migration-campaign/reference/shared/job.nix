project:
{ pkgs, ci, self, ... }@args:
with builtins // ci;
project {
  pkgs = args // import ./channel.nix pkgs // ci // features // registry // self // rec {
    staging = stage == "staging";
    tagged = ref > "refs/t";
    refName = substring 11 999 ref;
    release = if tagged then refName else "0.0." + BUILD_NUMBER;
    BUILD_NUMBER = toString run;
    DEPLOY_ENV = if staging then "stage" else "prod";
    GIT_SHORT = substring 0 10 self.rev;
  };
}
