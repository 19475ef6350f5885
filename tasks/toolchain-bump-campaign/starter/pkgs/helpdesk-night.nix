{ helpdesk, stamp }:
helpdesk.variant {
  pname = "helpdesk-night";
  preInstall = ''
    echo '#!/usr/bin/env lines\nCall tomorrow,' > steps/2-fix
  '';
  nativeBuildInputs = [ stamp ];
  postFixup = ''
    stamp night > $out/NOTE
  '';
}
