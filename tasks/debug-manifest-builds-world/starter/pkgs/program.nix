{ runCommand, runtimeShell }:
pname: version: compile:
runCommand "${pname}-${version}"
  {
    passthru.manual = runCommand "${pname}-manual-${version}" { } "echo 'All about ${pname}' >$out";
  }
  ''
    ${compile}
    mkdir -p $out/bin
    printf '#!%s\necho %s "$@"\n' ${runtimeShell} ${pname} >$out/bin/${pname}
    chmod +x $out/bin/${pname}
  ''
