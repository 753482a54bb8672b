export interface Region {
  name: string;
  parent?: string;
  aliases?: string[];
  /** ISO 3166 codes, separated by spaces. */
  countries?: string;
}

/** The UN's M49 regions, and the groupings that threat reporting uses beside them. */
// prettier-ignore
export const REGIONS: Region[] = [
  { name: 'Africa' },
  { name: 'Northern Africa', parent: 'Africa', aliases: ['North Africa'], countries: 'DZ EG EH LY MA SD TN' },
  { name: 'Sub-Saharan Africa', parent: 'Africa' },
  { name: 'Eastern Africa', parent: 'Sub-Saharan Africa', aliases: ['East Africa'], countries: 'BI DJ ER ET IO KE KM MG MU MW MZ RE RW SC SO SS TF TZ UG YT ZM ZW' },
  { name: 'Middle Africa', parent: 'Sub-Saharan Africa', aliases: ['Central Africa'], countries: 'AO CD CF CG CM GA GQ ST TD' },
  { name: 'Southern Africa', parent: 'Sub-Saharan Africa', countries: 'BW LS NA SZ ZA' },
  { name: 'Western Africa', parent: 'Sub-Saharan Africa', aliases: ['West Africa'], countries: 'BF BJ CI CV GH GM GN GW LR ML MR NE NG SH SL SN TG' },

  { name: 'Americas' },
  { name: 'Northern America', parent: 'Americas', aliases: ['North America'], countries: 'BM CA GL PM US' },
  { name: 'Latin America and the Caribbean', parent: 'Americas', aliases: ['Latin America', 'LATAM'] },
  { name: 'Caribbean', parent: 'Latin America and the Caribbean', countries: 'AG AI AW BB BL BQ BS CU CW DM DO GD GP HT JM KN KY LC MF MQ MS PR SX TC TT VC VG VI' },
  { name: 'Central America', parent: 'Latin America and the Caribbean', countries: 'BZ CR GT HN MX NI PA SV' },
  { name: 'South America', parent: 'Latin America and the Caribbean', countries: 'AR BO BR BV CL CO EC FK GF GS GY PE PY SR UY VE' },

  { name: 'Asia' },
  { name: 'Central Asia', parent: 'Asia', countries: 'KG KZ TJ TM UZ' },
  { name: 'Eastern Asia', parent: 'Asia', aliases: ['East Asia'], countries: 'CN HK JP KP KR MN MO TW' },
  { name: 'South-eastern Asia', parent: 'Asia', aliases: ['Southeast Asia', 'Southeast Asian'], countries: 'BN ID KH LA MM MY PH SG TH TL VN' },
  { name: 'Southern Asia', parent: 'Asia', aliases: ['South Asia'], countries: 'AF BD BT IN IR LK MV NP PK' },
  { name: 'Western Asia', parent: 'Asia', countries: 'AE AM AZ BH CY GE IL IQ JO KW LB OM PS QA SA SY TR YE' },

  { name: 'Europe' },
  { name: 'Eastern Europe', parent: 'Europe', countries: 'BG BY CZ HU MD PL RO RU SK UA' },
  { name: 'Northern Europe', parent: 'Europe', countries: 'AX DK EE FI FO GB GG IE IM IS JE LT LV NO SE SJ' },
  { name: 'Channel Islands', parent: 'Northern Europe', countries: 'GG JE' },
  { name: 'Southern Europe', parent: 'Europe', countries: 'AD AL BA ES GI GR HR IT ME MK MT PT RS SI SM VA XK' },
  { name: 'Western Europe', parent: 'Europe', countries: 'AT BE CH DE FR LI LU MC NL' },

  { name: 'Oceania' },
  { name: 'Australia and New Zealand', parent: 'Oceania', countries: 'AU CC CX HM NF NZ' },
  { name: 'Melanesia', parent: 'Oceania', countries: 'FJ NC PG SB VU' },
  { name: 'Micronesian Islands', parent: 'Oceania', aliases: ['Micronesia'], countries: 'FM GU KI MH MP NR PW UM' },
  { name: 'Polynesia', parent: 'Oceania', countries: 'AS CK NU PF PN TK TO TV WF WS' },

  { name: 'European Union', aliases: ['EU'], countries: 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK' },
  { name: 'Middle East', countries: 'AE BH EG IL IQ IR JO KW LB OM PS QA SA SY TR YE' },
];
