sense: email
rules:
  - name: email address
    needs: "@"
    pattern: |-
      (?<![\w.+-])\w[\w.+'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}
    read: as_typed
    lines:
      a.b@example.org: a.b@example.org, ok | it's 'a.b@example.org'. | mail:a.b@example.org
      may5@mail.example.co.uk: write to may5@mail.example.co.uk
      o'neil+1@example.com: o'neil+1@example.com
    never: "meet @ 5 | @sam | sam@home"
