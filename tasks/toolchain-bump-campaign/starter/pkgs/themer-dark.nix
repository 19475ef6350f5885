{ themer }:
themer.variant {
  pname = "themer-dark";
  postPatch = ''
    echo 'Font = "mono"' >> theme.ini
  '';
  postBuild = ''
    echo "background: black" >> theme.css
  '';
}
