{
  helpdesk,
  stamp,
  lines,
}:
helpdesk.variant {
  pname = "helpdesk-night";
  preInstall = ''
    echo -e '#!/usr/bin/env lines\nCall tomorrow,' >| steps/2-fix
  '';
  postBuild = "runHook preInstall";
  nativeBuildInputs = [
    lines
    stamp
  ];
  postFixup = ''
    stamp night > $out/NOTE
  '';
}
