<d><table name='a'><table-row number-rows-repeated='2'><table-cell number-columns-repeated='2'><annotation/><p>oso<s/>polar</p></table-cell><covered-table-cell/></table-row></table><table/></d>
