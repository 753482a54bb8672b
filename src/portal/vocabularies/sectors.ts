import { squash } from '#shared/words.ts';
import { termFinder, type Term } from './vocabulary.ts';

/** Each line is a sector's name, then the words that sources use for it. The first is the parent. */
// prettier-ignore
const FAMILIES: string[][][] = [
  [
    ['Agriculture and Food', 'Agriculture and Food Production', 'Food and agriculture'],
    ['Agriculture', 'Farming', 'Veterinary'],
    ['Food and Beverage', 'Food', 'Food Production'],
  ],
  [
    ['Business Services', 'Professional Services', 'Commercial'],
    ['Accounting', 'Tax firm'],
    ['Consulting'],
    ['Legal', 'Lawyers', 'Law Firms', 'Legal Services'],
    ['Marketing', 'Advertising'],
    ['Security Services', 'Security Service', 'Security systems', 'Security actors'],
    ['Staffing', 'Employment', 'Human Resources'],
  ],
  [
    ['Civil Society', 'Citizens'],
    ['Activists', 'Dissidents', 'Opposition', 'Separatists', 'Human Rights', 'Dissident'],
    ['Non-profit', 'NGO', 'NGOs', 'Non-profit organisation', 'Charity', 'Development'],
    ['Political Parties', 'Political party'],
    ['Religious Organisations', 'Religion', 'Islamic organisation', 'Islamic forums', 'Religious organization',
      'Religious organizations'],
    ['Think Tanks'],
  ],
  [
    ['Construction and Real Estate'],
    ['Construction'],
    ['Engineering', 'Civil engineering'],
    ['Real Estate'],
  ],
  [
    ['Consumer Services', 'Consumer Goods'],
    ['E-commerce', 'Online marketplace'],
    ['Retail', 'Trade', 'Wholesale'],
  ],
  [
    ['Defence', 'Defense', 'Defense contractor', 'Defense industrial base'],
    ['Aerospace', 'Space', 'Satellite navigation'],
    ['Military'],
  ],
  [
    ['Education'],
    ['Higher Education', 'Academia - University', 'Academia', 'Universities'],
    ['Research', 'Research - Innovation', 'Scientific research'],
  ],
  [
    ['Energy', 'Energy and Utilities', 'Energy company'],
    ['Electricity', 'Electric', 'Smart meter', 'Turbine'],
    ['Nuclear'],
    ['Oil and Gas', 'Oil', 'Gas', 'Petrochemical', 'Petroleum'],
  ],
  [
    ['Finance', 'Financial Services', 'Financial'],
    ['Banking', 'Bank', 'Banks'],
    ['Cryptocurrency'],
    ['Insurance'],
    ['Investment'],
    ['Payments', 'Payment'],
  ],
  [
    ['Government', 'Public Sector', 'Government, Administration', 'Government and Public Services',
      'government-national', 'government-regional', 'government-local', 'Immigration',
      'Government agencies and services', 'Government institutions'],
    ['Diplomacy', 'Intergovernmental'],
    ['Intelligence Services', 'Intelligence'],
    ['Justice'],
    ['Police and Emergency Services', 'Police - Law enforcement', 'Law Enforcement',
      'Emergency Services'],
  ],
  [
    ['Health', 'Healthcare', 'Health Care', 'Medical', 'Hospitals'],
    ['Life Sciences', 'Life science', 'Biomedical', 'Biotechnology'],
    ['Pharmaceuticals', 'Pharmacy', 'Pharmaceutical'],
  ],
  [
    ['Hospitality and Tourism', 'Hospitality', 'hospitality-leisure'],
    ['Gambling', 'Casino', 'Gambling companies', 'Gambling websites'],
    ['Hotels'],
    ['Restaurants', 'Restaurant'],
    ['Travel', 'Tourism'],
  ],
  [
    ['Infrastructure', 'Critical Infrastructure', 'Utilities'],
    ['Environment'],
    ['Water', 'Dams'],
  ],
  [
    ['Manufacturing', 'Industrial', 'Critical manufacturing'],
    ['Automotive'],
    ['Chemicals', 'Chemical'],
    ['Electronics', 'Electronic', 'Semi-conductors', 'Communication equipment', 'Semiconductor',
      'Semiconductor industry', 'Electronics manufacturers'],
    ['Metals and Mining', 'Metal', 'Steel', 'Mining'],
  ],
  [
    ['Media and Entertainment'],
    ['Entertainment', 'Arts', 'Culture', 'Streaming service', 'Video Sharing'],
    ['Gaming', 'Game'],
    ['News Media', 'News - Media', 'Media', 'Journalist', 'Journalists', 'Television broadcast',
      'Publishing industry'],
    ['Sport', 'Sports'],
  ],
  [
    ['Technology', 'IT', 'Information Technology', 'High tech', 'Digital services'],
    ['Cloud and Hosting', 'Digital infrastructure', 'DNS service provider'],
    ['Cybersecurity', 'IT - Security', 'IT - Hacker'],
    ['Managed Services', 'Managed Services Provider'],
    ['Online Platforms', 'Social networks', 'Data Broker'],
    ['Software', 'Programming'],
  ],
  [
    ['Telecommunications', 'Telecommunication', 'Telecoms', 'Telecom', 'Communications',
      'Telecomms'],
    ['Internet Providers', 'IT - ISP'],
  ],
  [
    ['Transport and Logistics', 'Transportation/Logistics', 'Transport', 'Transportation',
      'Transportation systems'],
    ['Aviation', 'Civil Aviation', 'Airlines'],
    ['Logistics', 'Logistic'],
    ['Maritime', 'Shipping'],
    ['Rail', 'Railway'],
  ],
];

export const SECTORS: Term[] = FAMILIES.flatMap((family) => {
  const parent = squash(family[0]?.[0] ?? '');
  return family.map(([name = '', ...aliases], index) => {
    return { identity: squash(name), name, aliases, parents: index === 0 ? [] : [parent] };
  });
});

export const findSector = termFinder('sectors', SECTORS);
