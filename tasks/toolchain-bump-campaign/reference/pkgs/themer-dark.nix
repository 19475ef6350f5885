{ themer }:
themer.variant {
  pname = "themer-dark";
  postPatch = ''
    echo 'Font = "mono"' >> theme.ini
    echo 'font = mono' >> theme.ini
  '';
  postBuild = ''
    echo "background: black" >> theme.css
  '';
  preCheck = "runHook postBuild";
}
