import { squash } from '#shared/words.ts';
import { termFinder, type Term } from './vocabulary.ts';

/** Each line is a sector's name, then the words that sources use for it. The first is the parent. */
// prettier-ignore
const FAMILIES: string[][][] = [
  [
    ['Agriculture and Food', 'Agriculture and Food Production'],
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
    ['Activists', 'Dissidents', 'Opposition', 'Separatists', 'Human Rights'],
    ['Non-profit', 'NGO', 'NGOs', 'Non-profit organisation', 'Charity', 'Development'],
    ['Political Parties', 'Political party'],
    ['Religious Organisations', 'Religion', 'Islamic organisation', 'Islamic forums'],
    ['Think Tanks'],
  ],
  [
    ['Construction and Real Estate'],
    ['Construction'],
    ['Engineering'],
    ['Real Estate'],
  ],
  [
    ['Consumer Services', 'Consumer Goods'],
    ['E-commerce', 'Online marketplace'],
    ['Retail', 'Trade', 'Wholesale'],
  ],
  [
    ['Defence', 'Defense'],
    ['Aerospace', 'Space', 'Satellite navigation'],
    ['Military'],
  ],
  [
    ['Education'],
    ['Higher Education', 'Academia - University', 'Academia', 'Universities'],
    ['Research', 'Research - Innovation'],
  ],
  [
    ['Energy', 'Energy and Utilities'],
    ['Electricity', 'Electric', 'Smart meter', 'Turbine'],
    ['Nuclear'],
    ['Oil and Gas', 'Oil', 'Gas', 'Petrochemical'],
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
      'government-national', 'government-regional', 'government-local', 'Immigration'],
    ['Diplomacy'],
    ['Intelligence Services', 'Intelligence'],
    ['Justice'],
    ['Police and Emergency Services', 'Police - Law enforcement', 'Law Enforcement',
      'Emergency Services'],
  ],
  [
    ['Health', 'Healthcare', 'Medical', 'Hospitals'],
    ['Life Sciences', 'Life science', 'Biomedical', 'Biotechnology'],
    ['Pharmaceuticals', 'Pharmacy', 'Pharmaceutical'],
  ],
  [
    ['Hospitality and Tourism', 'Hospitality', 'hospitality-leisure'],
    ['Gambling', 'Casino', 'Gambling companies'],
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
    ['Manufacturing', 'Industrial'],
    ['Automotive'],
    ['Chemicals', 'Chemical'],
    ['Electronics', 'Electronic', 'Semi-conductors', 'Communication equipment'],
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
    ['Telecommunications', 'Telecommunication', 'Telecoms', 'Telecom', 'Communications'],
    ['Internet Providers', 'IT - ISP'],
  ],
  [
    ['Transport and Logistics', 'Transportation/Logistics', 'Transport', 'Transportation'],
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
