// Protein Data Bank entry 3AID: HIV-1 protease, two chains, with an inhibitor bound between them.
import url from 'parse-pdb/dat/3aid.pdb?url';

export const proteinUrl: string = url;
