<w><row r='1'><c r='A1' t='s'><v>0</v></c><c t='b'><v>1</v></c></row><row><c t='inlineStr'><is><r><t>o_x000D_so</t></r><rPh/></is></c><c r='B2'><v>3.14</v></c></row></w>
