sense: email
rules:
  - name: email address as it is spoken
    needs: dot
    pattern: |-
      (?<![\w.+-])\w[\w.+'-]{0,63}(?: (?:dot|underscore|dash) \w[\w.+'-]{0,63}){0,4}(?: ?@ ?| at )
      [\w-]{1,63}(?:(?:\.| dot )[\w-]{1,63}){1,4}
    read: as_spoken
    lines:
      jo.hart@example.org: jo dot hart@example.org | its jo dot hart at example dot org
      jo_h@example.co.uk: jo underscore h at example dot co dot uk
    never: at 5 on the dot | meet at 5.30 on the dot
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
